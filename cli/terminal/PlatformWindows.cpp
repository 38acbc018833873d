#include "cli/terminal/Platform.h"

#include "cli/ExitCode.h"

#include <QCoreApplication>
#include <QStringEncoder>
#include <QTimer>

#include <array>
#include <atomic>
#include <cstdlib>

#include <qt_windows.h>

namespace sw::cli::platform {
namespace {

std::atomic<bool> interrupted = false;
std::function<void()> interruptHandler;
QByteArray farewell;
std::optional<DWORD> cookedMode;
UINT formerCodePage = 0;

HANDLE handleOf(Stream stream)
{
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

void setConsoleFlag(HANDLE console, DWORD flag, bool on)
{
    if (DWORD mode = 0; GetConsoleMode(console, &mode))
        SetConsoleMode(console, on ? mode | flag : mode & ~flag);
}

/// The console outlives this process, and the next program expects its own code page.
void restoreCodePage()
{
    SetConsoleOutputCP(formerCodePage);
}

/// As UTF-8. ReadFile() would give the console's code page, and spoil a password that is not ASCII.
QByteArray readTyped(qsizetype most)
{
    constexpr wchar_t endOfInput = 0x1a;
    static QStringEncoder encoder(QStringEncoder::Utf8);
    static QByteArray unread;
    while (unread.isEmpty()) {
        std::array<wchar_t, 1024> typed{};
        DWORD count = 0;
        if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed.data(), DWORD(typed.size()), &count, nullptr)
            || count == 0 || (!cookedMode && typed[0] == endOfInput))
            return {};
        unread = encoder.encode(QStringView(typed.data(), qsizetype(count)));
    }
    const QByteArray bytes = unread.left(most);
    unread.remove(0, bytes.size());
    return bytes;
}

// Windows calls this on a thread of its own.
BOOL WINAPI onControlEvent(DWORD event)
{
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        return FALSE;
    if (interrupted.exchange(true)) {
        setRaw(false);
        setEcho(true);
        write(Stream::Error, farewell);
        restoreCodePage();
        TerminateProcess(GetCurrentProcess(), UINT(ExitCode::Failed));
    }
    QMetaObject::invokeMethod(QCoreApplication::instance(), interruptHandler, Qt::QueuedConnection);
    return TRUE;
}

} // namespace

void prepareStreams()
{
    formerCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit(restoreCodePage);
    for (const Stream stream : {Stream::Output, Stream::Error})
        setConsoleFlag(handleOf(stream), ENABLE_VIRTUAL_TERMINAL_PROCESSING, true);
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
    if (inputIsTerminal())
        return readTyped(most);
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
    // What was typed ahead is dropped: it was not meant as this answer.
    if (!on)
        FlushConsoleInputBuffer(input);
    setConsoleFlag(input, ENABLE_ECHO_INPUT, on);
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
    setConsoleFlag(handleOf(Stream::Output), DISABLE_NEWLINE_AUTO_RETURN, cookedMode.has_value());
}

// Windows tells of a resize only among the input records, which reading text drops.
void watchSize(std::function<void()> handler)
{
    static auto *timer = new QTimer(QCoreApplication::instance());
    timer->stop();
    timer->disconnect();
    if (!handler)
        return;
    timer->callOnTimeout([handler = std::move(handler), last = terminalSize(Stream::Output)]() mutable {
        if (const auto size = terminalSize(Stream::Output); std::exchange(last, size) != size)
            handler();
    });
    timer->start(250);
}

void catchInterrupts(std::function<void()> handler, const QByteArray &lastWords)
{
    interruptHandler = std::move(handler);
    farewell = lastWords;
    SetConsoleCtrlHandler(onControlEvent, TRUE);
}

} // namespace sw::cli::platform
