#include "app/source/formats/encoding.h"

#include <unicode/ucsdet.h>

namespace tiebreak {
namespace {

/// Returns ICU's best match, or nothing if it is no more than a guess.
QString detectedEncoding(std::string_view bytes)
{
    constexpr std::size_t mostRead = 8192;
    constexpr int leastConfidence = 50;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    const QByteArrayView start(bytes.substr(0, mostRead));
    ucsdet_setText(detector.getAlias(), start.data(), static_cast<int>(start.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    const bool isSure = match && ucsdet_getConfidence(match, &status) >= leastConfidence;
    return isSure ? QString::fromLatin1(ucsdet_getName(match, &status)) : QString();
}

} // namespace

std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view head)
{
    auto encoding = QStringConverter::encodingForData(head);
    if (!encoding && head.substr(0, 4).find('\0') != std::string_view::npos)
        encoding = QStringConverter::encodingForName(qPrintable(detectedEncoding(head)));
    return encoding == QStringConverter::Utf8 || encoding == QStringConverter::Latin1 ? std::nullopt : encoding;
}

QString legacyEncodingOf(std::string_view text)
{
    const QString name = detectedEncoding(text);
    return name.isEmpty() || name == "ISO-8859-1" || name.startsWith("UTF") ? QString::fromLatin1(westernEncoding)
                                                                            : name;
}

} // namespace tiebreak
