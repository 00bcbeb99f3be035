// Preloaded into a real program, to make one step of its writing go wrong, or to imitate a network share.
//
//   TIEBREAK_FAULT       fail (that step only), full (it and all later writes), or kill
//   TIEBREAK_FAULT_STEP  which step, from 1. A step is a creation, write, sync, rename or removal under
//   TIEBREAK_FAULT_ROOT
//   TIEBREAK_SHARE       how locks behave under TIEBREAK_FAULT_ROOT, after the Linux manual's flock(2):
//                          nfs       an exclusive flock needs a descriptor that is open for writing
//                          smb       a flock makes all I/O through other descriptors fail with EACCES
//                          no-flock  flock fails with ENOLCK
//                          no-locks  so do the fcntl locks that SQLite uses
//   TIEBREAK_CLOCK_SHIFT seconds to add to the time of day

#undef _FORTIFY_SOURCE

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#define ORIGINAL(name) reinterpret_cast<decltype(&::name)>(dlsym(RTLD_NEXT, #name))

namespace {

enum class Room : bool { NotNeeded, Needed };

std::string_view setting(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

long number(const char* name)
{
    return std::strtol(std::string(setting(name)).c_str(), nullptr, 10);
}

bool goesWrong(std::string_view path, Room room)
{
    static std::atomic<long> steps = 0;
    const std::string_view fault = setting("TIEBREAK_FAULT");
    if (fault.empty() || !path.starts_with(setting("TIEBREAK_FAULT_ROOT")))
        return false;
    const long step = ++steps;
    const long chosen = number("TIEBREAK_FAULT_STEP");
    if (step == chosen)
        std::fputs("[fault]\n", stderr);
    if (fault == "kill" && step == chosen)
        std::raise(SIGKILL);
    const bool fails = fault == "full" ? step >= chosen && room == Room::Needed : step == chosen;
    if (fails)
        errno = fault == "full" ? ENOSPC : EIO;
    return fails;
}

std::string pathOf(int file)
{
    std::array<char, 4096> path{};
    return readlink(("/proc/self/fd/" + std::to_string(file)).c_str(), path.data(), path.size() - 1) > 0 ? path.data()
                                                                                                         : "";
}

bool goesWrong(int file, Room room)
{
    return !setting("TIEBREAK_FAULT").empty() && goesWrong(pathOf(file), room);
}

bool isOnShare(int file, std::string_view kind)
{
    return setting("TIEBREAK_SHARE") == kind && pathOf(file).starts_with(setting("TIEBREAK_FAULT_ROOT"));
}

int failWith(int code)
{
    errno = code;
    return -1;
}

std::atomic<bool>& holdsLock(int file)
{
    static std::array<std::atomic<bool>, 4096> byDescriptor;
    return byDescriptor[static_cast<std::size_t>(file) % byDescriptor.size()];
}

/// Returns true, and sets errno, if SMB would refuse I/O because another descriptor has locked the file.
bool isLockedOut(int file)
{
    if (holdsLock(file) || !isOnShare(file, "smb"))
        return false;
    // The probe uses the same descriptor, because closing a second one would release SQLite's locks.
    const bool isFree = ORIGINAL(flock)(file, LOCK_SH | LOCK_NB) == 0;
    if (isFree)
        ORIGINAL(flock)(file, LOCK_UN);
    else
        errno = EACCES;
    return !isFree;
}

bool cannotWrite(int file)
{
    return isLockedOut(file) || goesWrong(file, Room::Needed);
}

int openOrFail(const char* path, int flags, va_list arguments)
{
    const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = creates ? va_arg(arguments, mode_t) : 0;
    return creates && access(path, F_OK) != 0 && goesWrong(path, Room::Needed) ? -1
                                                                               : ORIGINAL(open64)(path, flags, mode);
}

} // namespace

extern "C" {

int open(const char* path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    const int file = openOrFail(path, flags, arguments);
    va_end(arguments);
    return file;
}

int open64(const char* path, int flags, ...) __attribute__((alias("open")));

int close(int file)
{
    holdsLock(file) = false;
    return ORIGINAL(close)(file);
}

int flock(int file, int operation) noexcept
{
    if (isOnShare(file, "no-flock") || isOnShare(file, "no-locks"))
        return failWith(ENOLCK);
    if (isOnShare(file, "nfs") && (operation & LOCK_EX) != 0 &&
        (ORIGINAL(fcntl)(file, F_GETFL) & O_ACCMODE) == O_RDONLY)
        return failWith(EBADF);
    const int result = ORIGINAL(flock)(file, operation);
    holdsLock(file) = result == 0 && (operation & LOCK_UN) == 0;
    return result != 0 && isOnShare(file, "smb") ? failWith(EACCES) : result;
}

int fcntl(int file, int command, ...)
{
    va_list arguments;
    va_start(arguments, command);
    void* argument = va_arg(arguments, void*);
    va_end(arguments);
    const bool isLock = command == F_GETLK || command == F_SETLK || command == F_SETLKW;
    return isLock && isOnShare(file, "no-locks") ? failWith(ENOLCK) : ORIGINAL(fcntl)(file, command, argument);
}

int fcntl64(int file, int command, ...) __attribute__((alias("fcntl")));

ssize_t read(int file, void* bytes, size_t size)
{
    return isLockedOut(file) ? -1 : ORIGINAL(read)(file, bytes, size);
}

ssize_t pread(int file, void* bytes, size_t size, off_t offset)
{
    return isLockedOut(file) ? -1 : ORIGINAL(pread)(file, bytes, size, offset);
}

ssize_t pread64(int file, void* bytes, size_t size, off64_t offset) __attribute__((alias("pread")));

ssize_t write(int file, const void* bytes, size_t size)
{
    return cannotWrite(file) ? -1 : ORIGINAL(write)(file, bytes, size);
}

ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t offset)
{
    return cannotWrite(file) ? -1 : ORIGINAL(pwrite64)(file, bytes, size, offset);
}

ssize_t pwritev(int file, const iovec* parts, int count, off_t offset)
{
    return cannotWrite(file) ? -1 : ORIGINAL(pwritev)(file, parts, count, offset);
}

int fsync(int file)
{
    return goesWrong(file, Room::NotNeeded) ? -1 : ORIGINAL(fsync)(file);
}

int fdatasync(int file)
{
    return goesWrong(file, Room::NotNeeded) ? -1 : ORIGINAL(fdatasync)(file);
}

int rename(const char* from, const char* to) noexcept
{
    return goesWrong(to, Room::NotNeeded) ? -1 : ORIGINAL(rename)(from, to);
}

int unlink(const char* path) noexcept
{
    return access(path, F_OK) == 0 && goesWrong(path, Room::NotNeeded) ? -1 : ORIGINAL(unlink)(path);
}

int gettimeofday(timeval* now, void* zone) noexcept
{
    const int result = ORIGINAL(gettimeofday)(now, zone);
    now->tv_sec += number("TIEBREAK_CLOCK_SHIFT");
    return result;
}

} // extern "C"
