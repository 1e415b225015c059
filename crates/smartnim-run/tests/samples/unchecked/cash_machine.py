"""Another exercise, in which a number falls by the answer and a fee."""
balance = 100
while balance > 0:
    balance -= int(input(f"余额{balance}元，请输入取款金额：")) + 1
