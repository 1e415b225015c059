#include<bits/stdc++.h>
using namespace std;
int n,x,md;
int a[10]={1,3,7,15,31,63};
int main(){
	srand(time(0));
	cout<<"输入物品数和模式(1聪明 0随机)，先输物品数:";cin>>n;
	cout<<"模式:";cin>>md;
	while(1){
		cout<<"剩下"<<n<<"个 你拿:";
		if(!(cin>>x))break;
		if(x>max(n/2,1)){cout<<"太多了"<<endl;continue;}
		if(x==0){cout<<"不能不拿"<<endl;continue;}
		n-=x;
		if(n==0){cout<<"你输了"<<endl;break;}
		x=rand()%max(n/2,1)+1;
		if(md)for(int i=0;i<6;i++)if(n>a[i]&&n-a[i]<=n/2)x=n-a[i];
		n-=x;
		cout<<"电脑拿"<<x<<"个"<<endl;
		if(n==0){cout<<"你赢了"<<endl;break;}
	}
	return 0;
}
