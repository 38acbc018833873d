#include "cli/terminal/Platform.h"

#include "cli/ExitCode.h"

#include <QCoreApplication>
#include <QTimer>

#include <atomic>

#include <qt_windows.h>

namespace sw::cli::platform {
namespace {

std::atomic<bool> interrupted = false;
std::function<void()> interruptHandler;
QByteArray farewell;
std::optional<DWORD> cookedMode;

HANDLE handleOf(Stream stream)
{
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

// Windows calls this on a thread of its own.
BOOL WINAPI onControlEvent(DWORD event)
{
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        return FALSE;
    if (interrupted.exchange(true)) {
        setRaw(false);
        write(Stream::Error, farewell);
        TerminateProcess(GetCurrentProcess(), UINT(ExitCode::Failed));
    }
    QMetaObject::invokeMethod(QCoreApplication::instance(), interruptHandler, Qt::QueuedConnection);
    return TRUE;
}

} // namespace

void prepareStreams()
{
    SetConsoleOutputCP(CP_UTF8);
    for (const Stream stream : {Stream::Output, Stream::Error}) {
        if (DWORD mode = 0; GetConsoleMode(handleOf(stream), &mode))
            SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

Written write(Stream stream, const QByteArray &bytes)
{
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        DWORD written = 0;
        if (!WriteFile(handleOf(stream), rest.data(), DWORD(rest.size()), &written, nullptr))
            return GetLastError() == ERROR_NO_DATA || GetLastError() == ERROR_BROKEN_PIPE ? Written::NoReader
                                                                                          : Written::Lost;
        rest = rest.sliced(written);
    }
    return Written::All;
}

QByteArray read(qsizetype most)
{
    QByteArray bytes(most, Qt::Uninitialized);
    DWORD count = 0;
    if (!ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes.data(), DWORD(most), &count, nullptr))
        return {};
    return bytes.left(count);
}

std::optional<QSize> terminalSize(Stream stream)
{
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleMode(handleOf(stream), &mode) || (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) == 0
        || !GetConsoleScreenBufferInfo(handleOf(stream), &screen))
        return std::nullopt;
    const SMALL_RECT window = screen.srWindow;
    return QSize(window.Right - window.Left + 1, window.Bottom - window.Top + 1);
}

bool inputIsTerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0;
}

void setEcho(bool on)
{
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(input, &mode))
        SetConsoleMode(input, on ? mode | ENABLE_ECHO_INPUT : mode & ~DWORD(ENABLE_ECHO_INPUT));
}

void setRaw(bool raw)
{
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (const auto cooked = std::exchange(cookedMode, std::nullopt))
        SetConsoleMode(input, *cooked);
    if (DWORD mode = 0; raw && GetConsoleMode(input, &mode)) {
        cookedMode = mode;
        SetConsoleMode(input, ENABLE_VIRTUAL_TERMINAL_INPUT);
    }
}

// Windows tells of a resize only among the input records, which ReadFile() drops.
void watchSize(std::function<void()> handler)
{
    static auto *timer = new QTimer(QCoreApplication::instance());
    timer->stop();
    timer->disconnect();
    if (!handler)
        return;
    timer->callOnTimeout(std::move(handler));
    timer->start(250);
}

void catchInterrupts(std::function<void()> handler, const QByteArray &lastWords)
{
    interruptHandler = std::move(handler);
    farewell = lastWords;
    SetConsoleCtrlHandler(onControlEvent, TRUE);
}

} // namespace sw::cli::platform
