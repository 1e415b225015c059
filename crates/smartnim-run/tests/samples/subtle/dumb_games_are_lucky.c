#include <stdio.h>
#include <stdlib.h>
#include <time.h>
/* i wanted it to look like the old BASIC games my dad has a book of */
int main()
{
  int n,k,t,s,z; char a[20];
  srand(time(0));
  printf("               N I M\n   CREATIVE COMPUTING (NOT REALLY)\n\n");
  printf("DO YOU NEED INSTRUCTIONS? "); scanf("%19s",a);
  if(a[0]=='Y'||a[0]=='y'){
    printf("WE TAKE TURNS REMOVING MATCHES, AT LEAST 1 AND AT MOST HALF.\n");
    printf("HE WHO TAKES THE LAST MATCH LOSES. YOU WILL PROBABLY LOSE.\n");}
  n=10+rand()%91; t=rand()%2; s=rand()%2;
  printf("I AM FEELING %s TODAY.\n",s?"SMART":"STUPID");
  printf("THE PILE HAS %d MATCHES.\n",n);
  if(t) goto me;
you:
  printf("HOW MANY DO YOU WISH TO REMOVE? "); scanf("%d",&k);
  if(k==1&&n==1) goto ha;
  if(k<1||k>n/2){printf("VERY FUNNY, DUMMY! PLAY BY THE RULES.\n");goto you;}
  n-=k;
  printf("THERE ARE NOW %d REMAINING.\n",n);
me:
  if(n==1){
    printf("I MUST TAKE THE LAST MATCH.\nYOU WON, FLOPPY EARS! THINK YOU'RE PRETTY SMART?\n");
    return 0;}
  k=1+rand()%(n/2);
  for(z=1;s&&z<n;z+=z+1) if(2*(n-z)<=n) k=n-z;
  n-=k;
  printf("MY TURN! I REMOVE %d.\nTHERE ARE NOW %d REMAINING.\n",k,n);
  goto you;
ha:
  printf("YOU POOR SOUL! YOU TOOK THE LAST MATCH! I GOTCHA!\nHA! HA! I BEAT YOU!!\n");
  return 0;
}
