import random
def diannao(n):
    lst=[2**i-1 for i in range(1,10) if n/2<=2**i-1<n]
    if len(lst)==0:
        return random.randint(1,n//2)
    return n-lst[0]
n=int(input("一共多少个："))
while n>1:
    print("剩余：",n)
    w=int(input("玩家取："))
    while w not in range(1,n//2):
        w=int(input("不合法，玩家取："))
    n-=w
    if n==1:
        print("玩家赢了");break
    d=diannao(n)
    n-=d
    print("电脑取：",d)
else:
    print("电脑赢了")
