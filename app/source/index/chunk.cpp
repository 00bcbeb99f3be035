#include "app/source/index/chunk.h"

#include "app/base/text.h"

#include <cmath>

namespace tiebreak {

double Chunk::number(std::size_t row) const
{
    if (encoding == Encoding::Float32)
        return as<float>()[row];
    if (encoding == Encoding::Float64)
        return as<double>()[row];
    return parseNumber(view(row)).value_or(missingNumber);
}

std::string Chunk::text(std::size_t row) const
{
    if (!hasTexts()) {
        const double value = number(row);
        if (std::isnan(value))
            return {};
        return encoding == Encoding::Float32 ? formatNumber(static_cast<float>(value)) : formatNumber(value);
    }
    std::string joined;
    for (const Code code : codesAt(row)) {
        if (code != 0)
            joined.append(joined.empty() ? "" : "; ").append(texts[code]);
    }
    return joined;
}

} // namespace tiebreak
