#pragma once

// GCC names its sanitizers with macros, and Clang with __has_feature.
#ifdef __has_feature
#define TIEBREAK_HAS_FEATURE(feature) __has_feature(feature)
#else
#define TIEBREAK_HAS_FEATURE(feature) 0
#endif

#if defined(__SANITIZE_ADDRESS__) || TIEBREAK_HAS_FEATURE(address_sanitizer)
#define TIEBREAK_ADDRESS_SANITIZER
#endif
#if defined(__SANITIZE_THREAD__) || TIEBREAK_HAS_FEATURE(thread_sanitizer)
#define TIEBREAK_THREAD_SANITIZER
#endif
