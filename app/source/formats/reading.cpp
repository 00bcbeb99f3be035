#include "app/source/formats/reading.h"

#include "app/base/error.h"
#include "app/base/json/json.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/source/formats/messages.h"

#include <QStringDecoder>

#include <nlohmann/json.hpp>

namespace tiebreak {

Reading Reading::with(const Reading& choices) const
{
    Reading result = *this;
    result.ignoresLabels = ignoresLabels || choices.ignoresLabels;
    if (!choices.encoding.isEmpty()) {
        if (!QStringDecoder(qPrintable(choices.encoding)).isValid())
            throw UsageError(msg::unknownEncoding(choices.encoding));
        result.encoding = choices.encoding;
    }
    if (!choices.delimiter.isEmpty()) {
        const bool isTab = choices.delimiter == "\\t" || choices.delimiter.compare("tab", Qt::CaseInsensitive) == 0;
        result.delimiter = isTab ? QString("\t") : choices.delimiter;
        if (result.delimiter.toUtf8().size() != 1 || QString("\"\r\n").contains(result.delimiter))
            throw UsageError(msg::unusableDelimiter(choices.delimiter));
    }
    if (!choices.sheet.isEmpty())
        result.sheet = choices.sheet;
    return result;
}

std::string Reading::toText() const
{
    Json json{{"version", version},
              {"encoding", encoding.toStdString()},
              {"delimiter", delimiter.toStdString()},
              {"sheet", sheet.toStdString()}};
    if (ignoresLabels)
        json["ignores_labels"] = true;
    return tiebreak::toText(json);
}

Reading Reading::fromText(std::string_view text)
{
    const Json json = parseJson(text);
    return {std::max(1, wordsAt(json, "version").toInt()),
            wordsAt(json, "encoding"),
            wordsAt(json, "delimiter"),
            wordsAt(json, "sheet"),
            false,
            member(json, "ignores_labels") == true};
}

QString describe(const FileFacts& facts)
{
    QStringList parts{facts.format, facts.encoding};
    if (!facts.delimiter.isEmpty())
        parts << (facts.delimiter == "\t" ? Tr::tr("separated by tabs")
                                          : Tr::tr("separated by “%1”").arg(facts.delimiter));
    if (!facts.sheet.isEmpty())
        parts << Tr::tr("sheet “%1”").arg(facts.sheet);
    parts.removeAll({});
    return parts.join(" · ");
}

} // namespace tiebreak
