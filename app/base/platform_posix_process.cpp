// The part of platform.h that is not about files: signals, memory, the keyboard, the display and sockets.

#include "app/base/platform.h"

#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <tuple>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tiebreak::platform {

void reportOversizedWritesAsErrors()
{
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

void tuneAllocator()
{
#ifdef __GLIBC__
    ::mallopt(M_MMAP_THRESHOLD, 32 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 128 << 20);
    ::mallopt(M_TOP_PAD, 16 << 20);
    ::mallopt(M_ARENA_MAX, 4);
#endif
}

std::optional<int> digitOnKey(std::uint32_t nativeScanCode)
{
    // X11 and Wayland number that row alike.
    constexpr std::uint32_t beforeOne = 9;
    const bool isDigit = nativeScanCode > beforeOne && nativeScanCode <= beforeOne + 9;
    return isDigit ? std::optional(static_cast<int>(nativeScanCode - beforeOne)) : std::nullopt;
}

std::uint32_t* windowOfKeyEvent(const QByteArray& eventType, void* message)
{
    // The start of the X11 protocol's KeyPress and KeyRelease events.
    struct KeyEvent {
        std::uint8_t type;
        std::uint8_t key;
        std::uint16_t sequence;
        std::uint32_t time;
        std::uint32_t root;
        std::uint32_t window;
    };
    constexpr std::uint8_t keyPress = 2;
    constexpr std::uint8_t keyRelease = 3;
    if (eventType != "xcb_generic_event_t")
        return nullptr;
    auto* event = static_cast<KeyEvent*>(message);
    return event->type == keyPress || event->type == keyRelease ? &event->window : nullptr;
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

bool standardErrorIsTerminal()
{
    return ::isatty(STDERR_FILENO) == 1;
}

void shutDownSocket(int socket)
{
    ::shutdown(socket, SHUT_RDWR);
}

} // namespace tiebreak::platform
