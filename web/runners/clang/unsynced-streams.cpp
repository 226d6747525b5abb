// In libc++, sync_with_stdio(false) does nothing. In GCC's library it gives cin and cout buffers
// of their own, apart from those of scanf and printf, and so does this.
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <unistd.h>

namespace {

constexpr std::streamsize gcc_buffer = 8191;
constexpr std::streamsize gcc_long_write = 1024;

class Input : public std::streambuf {
    // The first is the character before the others, for unget.
    char bytes[1 + gcc_buffer];

    int_type underflow() override {
        bool has_last = gptr() != nullptr;
        char last = has_last ? gptr()[-1] : '\0';
        ssize_t size = read(STDIN_FILENO, bytes + 1, gcc_buffer);
        if (size <= 0) {
            return traits_type::eof();
        }
        bytes[0] = last;
        setg(bytes + !has_last, bytes + 1, bytes + 1 + size);
        return traits_type::to_int_type(*gptr());
    }

    int_type pbackfail(int_type letter) override {
        if (gptr() == eback() || letter == traits_type::eof()) {
            return traits_type::eof();
        }
        gbump(-1);
        *gptr() = traits_type::to_char_type(letter);
        return letter;
    }
};

class Output : public std::streambuf {
    char bytes[gcc_buffer];

    int sync() override {
        ssize_t size = pptr() - pbase();
        setp(bytes, bytes + gcc_buffer);
        return size == 0 || write(STDOUT_FILENO, bytes, size) == size ? 0 : -1;
    }

    int_type overflow(int_type letter) override {
        char last = traits_type::to_char_type(letter);
        bool is_written =
            sync() == 0 && (letter == traits_type::eof() || write(STDOUT_FILENO, &last, 1) == 1);
        return is_written ? traits_type::not_eof(letter) : traits_type::eof();
    }

    std::streamsize xsputn(const char *text, std::streamsize size) override {
        if (size < std::min<std::streamsize>(gcc_long_write, epptr() - pptr())) {
            return std::streambuf::xsputn(text, size);
        }
        return sync() == 0 ? std::max<ssize_t>(0, write(STDOUT_FILENO, text, size)) : 0;
    }

  public:
    Output() {
        setp(bytes, bytes + gcc_buffer);
    }
};

} // namespace

// The linker sends std::ios_base::sync_with_stdio here.
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool is_wanted) {
    static bool is_synced = true;
    bool was_synced = is_synced;
    if (is_synced && !is_wanted) {
        // For the input, this gives back what scanf has read ahead.
        std::fflush(stdin);
        std::fflush(stdout);
        // The library flushes cout after all else has ended.
        [[clang::no_destroy]] static Input input;
        [[clang::no_destroy]] static Output output;
        std::cin.rdbuf(&input);
        std::cout.rdbuf(&output);
        is_synced = false;
    }
    return was_synced;
}
