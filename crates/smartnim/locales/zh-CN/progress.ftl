tabulating = 正在寻找这个集合的规律
