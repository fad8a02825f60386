// What Dev-C++ programs take from <conio.h>. The sandbox makes each do nothing.
#pragma once
#ifdef __cplusplus
extern "C" {
#endif
int getch(void);
int _getch(void);
#ifdef __cplusplus
}
#endif
