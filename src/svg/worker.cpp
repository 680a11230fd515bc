#include "svg/worker.h"

#include "base/limits.h"
#include "svg/rasterize.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <span>
#include <utility>

namespace diorama::svg {
namespace {

constexpr std::string_view workerArgument = "--svg-worker";

/// Comes before each message. A request has a size and a document; a reply has either a size and pixels, or a cause.
struct Header {
    int width = 0;
    int height = 0;
    std::size_t textBytes = 0;
};

/// Moves all of `items` with `send` or `recv`. False if the other end has gone.
template <class T>
bool transfer(auto move, int socket, std::span<T> items) {
    using Byte = std::conditional_t<std::is_const_v<T>, const char, char>;
    for (std::span rest(reinterpret_cast<Byte*>(items.data()), items.size_bytes()); !rest.empty();) {
        const ssize_t moved = TEMP_FAILURE_RETRY(move(socket, rest.data(), rest.size(), MSG_NOSIGNAL));
        if (moved <= 0) {
            return false;
        }
        rest = rest.subspan(moved);
    }
    return true;
}

bool sendMessage(int socket, int width, int height, std::string_view text) {
    const Header header{width, height, text.size()};
    return transfer(send, socket, std::span(&header, 1)) && transfer(send, socket, std::span(text));
}

bool receiveMessage(int socket, Header& header, std::string& text) {
    if (!transfer(recv, socket, std::span(&header, 1))) {
        return false;
    }
    text.resize(header.textBytes);
    return transfer(recv, socket, std::span(text));
}

/// Counts from what is mapped already, which under a sanitizer is terabytes.
void limitMemory() {
    rlim_t mappedPages = 0;
    std::ifstream("/proc/self/statm") >> mappedPages;
    rlimit limit{};
    getrlimit(RLIMIT_DATA, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, mappedPages * getpagesize() + limits::svgBytes);
    setrlimit(RLIMIT_DATA, &limit);
    const rlimit noCoreFile{};
    setrlimit(RLIMIT_CORE, &noCoreFile);
}

void serve(int socket) {
    limitMemory();
    Header request;
    for (std::string document; receiveMessage(socket, request, document);) {
        // This counts processor time, so that a busy machine does not make a good picture fail.
        const itimerval allowance{.it_value = {.tv_sec = limits::svgSeconds}};
        setitimer(ITIMER_PROF, &allowance, nullptr);
        if (const auto pixels = rasterize(document, request.width, request.height)) {
            sendMessage(socket, pixels->width, pixels->height, "");
            transfer(send, socket, std::span(pixels->data));
        } else {
            sendMessage(socket, 0, 0, pixels.error());
        }
    }
}

class Worker {
public:
    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { stop(); }

    std::expected<Pixels, std::string> draw(std::string_view document, int width, int height) {
        if (process_ == 0 && !start()) {
            return std::unexpected("no process could be started to draw it");
        }
        Header reply;
        std::string cause;
        if (sendMessage(socket_, width, height, document) && receiveMessage(socket_, reply, cause)) {
            if (reply.width == 0) {
                return std::unexpected(cause);
            }
            if (Pixels pixels = Pixels::blank(width, height); transfer(recv, socket_, std::span(pixels.data))) {
                return pixels;
            }
        }
        const int status = stop();
        return std::unexpected(WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF
                                   ? fmt::format("it takes longer than the limit of {} seconds", limits::svgSeconds)
                                   : fmt::format("it is too intricate for librsvg, or for the limit of {} MB",
                                                 limits::svgBytes / limits::megabyte));
    }

private:
    bool start() {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
            return false;
        }
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
        // The libraries' own remarks name no file, and would only puzzle.
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
        std::string name = "diorama";
        std::string argument(workerArgument);
        const std::array<char*, 3> arguments{name.data(), argument.data(), nullptr};
        const bool started = posix_spawn(&process_, "/proc/self/exe", &files, nullptr, arguments.data(), environ) == 0;
        posix_spawn_file_actions_destroy(&files);
        close(ends[1]);
        socket_ = ends[0];
        if (!started) {
            process_ = 0;
            stop();
        }
        return started;
    }

    /// A worker ends when its socket closes. Returns how it ended, as `waitpid` puts it.
    int stop() {
        int status = 0;
        if (socket_ >= 0) {
            close(std::exchange(socket_, -1));
        }
        if (process_ != 0) {
            TEMP_FAILURE_RETRY(waitpid(process_, &status, 0));
        }
        process_ = 0;
        return status;
    }

    pid_t process_ = 0;
    int socket_ = -1;
};

} // namespace

std::expected<Pixels, std::string> rasterizeApart(std::string_view document, int width, int height) {
    thread_local Worker worker;
    return worker.draw(document, width, height);
}

void serveIfWorker(int argc, char** argv) {
    if (argc == 2 && argv[1] == workerArgument) {
        serve(STDIN_FILENO);
        _exit(0);
    }
}

} // namespace diorama::svg
