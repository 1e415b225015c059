"""Another exercise, with a number that counts down."""
import random

secret = random.randint(50, 99)
for attempts in range(20, 0, -1):
    if int(input(f"还剩{attempts}次机会，请输入数字：")) == secret:
        break
    print("猜错了")
