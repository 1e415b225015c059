tabulating = 正在计算 SG 值
