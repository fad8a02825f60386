#include <bits/stdc++.h>
using namespace std;
int n,a[1005][1005],f[1005][1005];
int dfs(int x,int y){
    if(x==n) return a[x][y];
    if(f[x][y]!=-1) return f[x][y];
    f[x][y]=max(dfs(x+1,y),dfs(x+1,y+1))+a[x][y];
    return f[x][y];
}
int main(){
    cin>>n;
    for(int i=1;i<=n;i++) for(int j=1;j<=i;j++) cin>>a[i][j];
    cout<<dfs(1,1);
}
