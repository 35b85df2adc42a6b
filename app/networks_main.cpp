#include "engine/networks/server.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

/// The helper process that holds LibTorch. It ends when the program that started it closes its input.
int main() {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    std::signal(SIGINT, SIG_IGN); // Ctrl+C reaches both processes, and the other one still wants a checkpoint.
    try {
        pickglass::networks::serve(
            [](char* bytes, std::size_t count) {
                if (count > 0 && std::fread(bytes, 1, count, stdin) != count) {
                    std::_Exit(EXIT_SUCCESS);
                }
            },
            [](const char* bytes, std::size_t count) {
                if ((count > 0 && std::fwrite(bytes, 1, count, stdout) != count) || std::fflush(stdout) != 0) {
                    std::_Exit(EXIT_FAILURE);
                }
            });
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
    }
    return EXIT_FAILURE;
}
