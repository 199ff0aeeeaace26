#pragma once

#include <atomic>
#include <cstdlib>

// For one source of a program only, since it replaces that program's allocator.

inline std::atomic<std::size_t> allocations;

// Never inlined, or GCC pairs these with the wrong partners and warns.
// NOLINTBEGIN(misc-definitions-in-headers)
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(misc-definitions-in-headers)
