#include "app/base/hash.h"

#include <QByteArray>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace tiebreak {

std::uint64_t hashBytes(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::string toHex(std::uint64_t value)
{
    return QByteArray::number(static_cast<qulonglong>(value), 16).rightJustified(16, '0').toStdString();
}

} // namespace tiebreak
