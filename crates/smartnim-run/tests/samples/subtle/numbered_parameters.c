#include <stdio.h>
#include <stdlib.h>
#include <time.h>
//mech eng student, this is my only programming module, please be gentle
int main(){
int N,mode,go,x,lim,p;
srand(time(0));
printf("NIM SIMULATOR Rev C\nAll quantities in washers. Last washer = loss.\n\n");
printf("Parameter 1 of 3, initial heap size N = ");scanf("%d",&N);
printf("Parameter 2 of 3, first mover (1 operator, 2 computer) = ");scanf("%d",&go);
printf("Parameter 3 of 3, computer mode (1 dumb, 2 smart) = ");scanf("%d",&mode);
printf("Parameters accepted, commencing.\n");
while(N>0){
   lim=N/2;
   if(lim<1){lim=1;}
   if(go==1){
      printf("N = %d. Quantity to remove = ",N);
      if(scanf("%d",&x)!=1){return 1;}
      if(x<1){printf("ERROR 01: below minimum tolerance\n");}
      else if(x>lim){printf("ERROR 02: above maximum tolerance\n");}
      else{
      printf("Operator: %d - %d = %d\n",N,x,N-x);
      N=N-x;go=2;}
   }
   else{
      p=1;
      while(2*p<=N){p=2*p;}
      x=N-(p-1);
      if(mode!=2||x>lim){x=rand()%lim+1;}
      printf("Computer: %d - %d = %d\n",N,x,N-x);
      N=N-x;go=1;
   }
}
printf("\nRun complete.\n");
if(go==1){printf("Last washer removed by: computer\nResult for operator: WIN\n");}
else{printf("Last washer removed by: operator\nResult for operator: LOSS\n");}
return 0;}
