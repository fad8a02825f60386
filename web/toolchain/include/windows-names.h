// What Dev-C++ programs take from <windows.h>. The sandbox makes each function do nothing.
#pragma once
#include <conio.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef char CHAR;
typedef unsigned char BYTE, UCHAR, BOOLEAN, UINT8;
typedef short SHORT, INT16;
typedef unsigned short WORD, USHORT, UINT16;
typedef int BOOL, WINBOOL, INT, INT32, LONG32, LONG;
typedef unsigned UINT, UINT32, DWORD32, DWORD, ULONG;
typedef long long LONGLONG, LONG64, INT64;
typedef unsigned long long ULONGLONG, ULONG64, UINT64, DWORD64, DWORDLONG, SIZE_T;
typedef float FLOAT;
typedef double DOUBLE;

#define VOID void
#define CONST const
#define TRUE 1
#define FALSE 0
#define ZeroMemory(start, bytes) memset(start, 0, bytes)

#ifdef __cplusplus
extern "C" {
#else
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
void Sleep(DWORD milliseconds);
DWORD GetTickCount(void);
#ifdef __cplusplus
}
#endif
