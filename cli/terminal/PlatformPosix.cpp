#include "cli/terminal/Platform.h"

#include "cli/ExitCode.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <tuple>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace sw::cli::platform {
namespace {

// `timeout` and `sudo` deliver one request twice: to the process and to its group.
constexpr qint64 echoMilliseconds = 100;

std::array<int, 2> interruptPipe{-1, -1};
std::atomic<qint64> firstInterruptAt = -1;
QByteArray farewell;
std::array<int, 2> resizePipe{-1, -1};
std::function<void()> resizeHandler;
termios cookedSettings;
std::atomic<bool> isRaw = false;

int descriptorOf(Stream stream)
{
    return stream == Stream::Output ? STDOUT_FILENO : STDERR_FILENO;
}

/// Whether to repeat a call that failed. Another program may have made a shared stream non-blocking.
bool becameReady(int descriptor, short event)
{
    if (errno != EAGAIN)
        return errno == EINTR;
    pollfd request{.fd = descriptor, .events = event};
    return poll(&request, 1, -1) >= 0 || errno == EINTR;
}

void leaveRawMode()
{
    if (isRaw.exchange(false))
        tcsetattr(STDIN_FILENO, TCSANOW, &cookedSettings);
}

void onFatalSignal(int number)
{
    leaveRawMode();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void onResize(int)
{
    const int savedErrno = errno;
    std::ignore = ::write(resizePipe[1], "!", 1);
    errno = savedErrno;
}

void handleSignal(int number, void (*handler)(int))
{
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, nullptr);
}

/// Tells the event loop when a signal's handler has written to `ends`. Null on failure.
QSocketNotifier *openSignalPipe(std::array<int, 2> &ends)
{
    if (pipe(ends.data()) != 0)
        return nullptr;
    for (const int descriptor : ends) {
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
    }
    return new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
}

void onSignal(int)
{
    const int savedErrno = errno;
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    const qint64 now = qint64(time.tv_sec) * 1000 + time.tv_nsec / 1'000'000;

    if (qint64 first = -1; firstInterruptAt.compare_exchange_strong(first, now)) {
        std::ignore = ::write(interruptPipe[1], "!", 1);
    } else if (now - first > echoMilliseconds) {
        leaveRawMode();
        // A full pipe must not hold up the exit.
        if (pollfd error{.fd = STDERR_FILENO, .events = POLLOUT}; poll(&error, 1, 0) > 0)
            std::ignore = ::write(STDERR_FILENO, farewell.constData(), farewell.size());
        _exit(int(ExitCode::Failed));
    }
    errno = savedErrno;
}

bool isIgnored(int number)
{
    struct sigaction current = {};
    return sigaction(number, nullptr, &current) == 0 && current.sa_handler == SIG_IGN;
}

} // namespace

void prepareStreams()
{
    // A closed stream's number would go to the next file opened, which may be the state.
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(descriptor, F_GETFD) < 0)
            std::ignore = open("/dev/null", O_RDWR);
    }
    std::signal(SIGPIPE, SIG_IGN);
}

Written write(Stream stream, const QByteArray &bytes)
{
    const int descriptor = descriptorOf(stream);
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        if (const ssize_t written = ::write(descriptor, rest.data(), rest.size()); written >= 0)
            rest = rest.sliced(written);
        else if (!becameReady(descriptor, POLLOUT))
            return errno == EPIPE ? Written::NoReader : Written::Lost;
    }
    return Written::All;
}

QByteArray read(qsizetype most)
{
    QByteArray bytes(most, Qt::Uninitialized);
    ssize_t count = 0;
    do
        count = ::read(STDIN_FILENO, bytes.data(), most);
    while (count < 0 && becameReady(STDIN_FILENO, POLLIN));
    return bytes.left(std::max<ssize_t>(count, 0));
}

std::optional<QSize> terminalSize(Stream stream)
{
    winsize size{};
    if (ioctl(descriptorOf(stream), TIOCGWINSZ, &size) != 0)
        return std::nullopt;
    // A serial line or a bare pseudo-terminal does not know its size.
    return size.ws_col > 0 && size.ws_row > 0 ? QSize(size.ws_col, size.ws_row) : QSize(80, 24);
}

bool inputIsTerminal()
{
    return isatty(STDIN_FILENO) != 0;
}

void setEcho(bool on)
{
    termios settings{};
    if (tcgetattr(STDIN_FILENO, &settings) != 0)
        return;
    settings.c_lflag = on ? settings.c_lflag | ECHO : settings.c_lflag & ~tcflag_t(ECHO);
    // What was typed ahead is dropped: it has been seen, and was not meant as this answer.
    tcsetattr(STDIN_FILENO, on ? TCSANOW : TCSAFLUSH, &settings);
}

void setRaw(bool raw)
{
    leaveRawMode();
    if (!raw || tcgetattr(STDIN_FILENO, &cookedSettings) != 0)
        return;
    for (const int number : {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGALRM, SIGUSR1, SIGUSR2}) {
        if (!isIgnored(number))
            handleSignal(number, onFatalSignal);
    }
    termios settings = cookedSettings;
    cfmakeraw(&settings);
    isRaw = true;
    tcsetattr(STDIN_FILENO, TCSADRAIN, &settings);
}

void watchSize(std::function<void()> handler)
{
    resizeHandler = std::move(handler);
    QSocketNotifier *notifier = resizePipe[0] < 0 ? openSignalPipe(resizePipe) : nullptr;
    if (!notifier)
        return;
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [] {
        std::array<char, 256> marks;
        if (::read(resizePipe[0], marks.data(), marks.size()) > 0 && resizeHandler)
            resizeHandler();
    });
    handleSignal(SIGWINCH, onResize);
}

void catchInterrupts(std::function<void()> handler, const QByteArray &lastWords)
{
    QSocketNotifier *notifier = openSignalPipe(interruptPipe);
    if (!notifier)
        return;
    farewell = lastWords;
    QObject::connect(notifier, &QSocketNotifier::activated, notifier,
                     [notifier, handler = std::move(handler)] {
                         notifier->setEnabled(false);
                         handler();
                     });

    handleSignal(SIGINT, onSignal);
    handleSignal(SIGTERM, onSignal);
    if (!isIgnored(SIGHUP)) // As it is under nohup.
        handleSignal(SIGHUP, onSignal);
}

} // namespace sw::cli::platform
