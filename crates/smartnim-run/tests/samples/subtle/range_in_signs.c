#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int bisheng[1005];//打表，1表示轮到的人必胜，刚学的递推
int main(){
    int n,i,j,q,k,cur,mode;
    srand(time(0));
    bisheng[1]=0;
    for(i=2;i<=1000;i++)for(j=1;j<=i/2;j++)if(!bisheng[i-j])bisheng[i]=1;
    puts("蒟蒻写的尼姆博弈，神犇们随便玩玩qwq");
    do{printf("石子个数n=? (2<=n<=1000) ");scanf("%d",&n);}while(n<2||n>1000);
    printf("AI强度? 0:随机乱取 1:最优策略 ");scanf("%d",&mode);
    printf("猜拳决定先手，你出啥? 0:石头 1:剪刀 2:布 ");scanf("%d",&q);
    k=rand()%3;
    const char*s[]={"石头","剪刀","布"};
    printf("AI出了%s，",s[k]);
    if(q==k){puts("平局就让你先吧");cur=0;}
    else if((q+1)%3==k){puts("猜拳你赢，你先取");cur=0;}
    else{puts("猜拳AI赢，AI先取");cur=1;}
    while(n>1){
        if(!cur){
            printf("当前n=%d，你取多少? ",n);
            scanf("%d",&k);
            if(k<1||k>n/2){printf("WA！范围是1~%d\n",n/2);continue;}
        }else{
            k=rand()%(n/2)+1;
            if(mode)for(j=1;j<=n/2;j++)if(!bisheng[n-j])k=j;
            printf("当前n=%d，AI取了%d个\n",n,k);
        }
        n-=k;cur^=1;
    }
    printf("当前n=1，%s被迫取走最后一个\n",cur?"AI":"你");
    puts(cur?"你赢了 orz orz orz":"AI获胜，你被薄纱了");
    return 0;
}
