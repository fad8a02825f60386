// After sync_with_stdio(false), g++'s cin and cout have buffers of their own, and pass by those of
// scanf, printf and fclose. In clang's library the call does nothing.
#pragma once
#include <wasi/api.h>

#include <cstdio>
#include <iostream>

namespace guohezu_own {

class UnsyncedBuffer : public std::streambuf {
 public:
  UnsyncedBuffer() { setp(written, written + sizeof written); }

  bool has_output() const { return pptr() != written; }

 protected:
  int_type underflow() override {
    const __wasi_iovec_t room{reinterpret_cast<uint8_t*>(fetched), sizeof fetched};
    __wasi_size_t length = 0;
    if (__wasi_fd_read(0, &room, 1, &length) != 0 || length == 0) return traits_type::eof();
    setg(fetched, fetched, fetched + length);
    return traits_type::to_int_type(*fetched);
  }

  int_type overflow(int_type next) override {
    if (sync() != 0) return traits_type::eof();
    return next == traits_type::eof() ? 0 : sputc(static_cast<char>(next));
  }

  int sync() override {
    const __wasi_ciovec_t text{reinterpret_cast<uint8_t*>(written),
                               static_cast<size_t>(pptr() - written)};
    __wasi_size_t length = 0;
    setp(written, written + sizeof written);
    return text.buf_len == 0 || __wasi_fd_write(1, &text, 1, &length) == 0 ? 0 : -1;
  }

 private:
  char fetched[BUFSIZ];
  char written[8192];
};

/// Never deleted: cout is flushed after every destructor has run.
inline UnsyncedBuffer* unsynced_buffer = nullptr;

inline bool unsync(bool stays_synced = true) {
  UnsyncedBuffer*& buffer = unsynced_buffer;
  if (stays_synced || buffer != nullptr) return stays_synced;
  buffer = new UnsyncedBuffer;
  std::cin.rdbuf(buffer);
  std::cout.rdbuf(buffer);
  std::setvbuf(stdout, nullptr, _IOFBF, 0);
  return false;
}

}  // namespace guohezu_own

#define sync_with_stdio(...) sync_with_stdio(guohezu_own::unsync(__VA_ARGS__))
