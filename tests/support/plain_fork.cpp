// QProcess calls clone() with shared memory. The thread sanitizer mistakes that for a fork, and gives up.
#include "tests/support/sanitizers.h"

#ifdef TIEBREAK_THREAD_SANITIZER

#include <dlfcn.h>
#include <sched.h>

#include <cstdarg>

extern "C" int clone(int (*child)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int* processHandle = va_arg(rest, int*);
    va_end(rest);
    const auto next = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
    return next(child, stack, flags & ~CLONE_VM, argument, processHandle, nullptr, nullptr);
}

#endif
