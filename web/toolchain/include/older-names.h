// Functions that Dev-C++ has and a judge's C++14 lacks. A program gets one by a macro, and only if
// it asks for it.
#pragma once
#include <stdio.h>

char* guohezu_gets(char* text) {
  int next = getchar();
  int length = 0;
  if (next == EOF) return NULL;
  for (; next != EOF && next != '\n'; next = getchar()) text[length++] = (char)next;
  text[length] = '\0';
  return text;
}

#ifdef __cplusplus
#include <algorithm>
#include <cstring>

inline char* guohezu_strrev(char* text) {
  std::reverse(text, text + std::strlen(text));
  return text;
}

inline char* guohezu_itoa(int value, char* text, int base) {
  const bool has_sign = value < 0 && base == 10;
  char* end = text;
  for (unsigned rest = has_sign ? -value : value; rest > 0 || end == text; rest /= base)
    *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
  if (has_sign) *end++ = '-';
  *end = '\0';
  return guohezu_strrev(text);
}

#define guohezu_scanf_s scanf
#define guohezu_printf_s printf
#endif
