#include "app/query/identifiers.h"

#include "app/base/text.h"
#include "app/query/syntax.h"
#include "app/source/index/record_identity.h"
#include "app/source/index/work_keys.h"

#include <QRegularExpression>

namespace tiebreak {
std::optional<Row> findByAnySpelling(const Index& index, const QString& word)
{
    const QString bare = word.contains("openalex.org/", Qt::CaseInsensitive) ? word.section('/', -1) : word;
    for (const QString& spelling : {word, bare.toUpper(), "https://openalex.org/" + bare.toUpper()}) {
        if (const auto row = index.ids().find(spelling.toStdString()))
            return row;
    }
    return std::nullopt;
}

IdentifierList readIdentifiers(const Index& index, const QString& pasted)
{
    // This matching is too loose for attaching a label, but is safe in a search, where the curator sees the result.
    const auto find = [&](const QString& word) {
        const auto row = findByAnySpelling(index, word);
        return row ? row : index.ids().find(word.section('/', -1).toStdString());
    };
    static const QRegularExpression separators(R"([\s,"]+|;(?=\s|\w*$|\w+[;\s]))");
    static const QRegularExpression doiShape(R"(^(?:https?://(?:dx\.)?doi\.org/|doi:)?10\.\d{4,}/.)",
                                             QRegularExpression::CaseInsensitiveOption);
    const bool hasDois = index.table().has(index.codebook().doiField);
    IdentifierList list;
    QStringList ids;
    QStringList dois;
    QStringList words;
    for (const QString& line : pasted.split('\n'))
        words << (find(line.trimmed()) ? QStringList{line.trimmed()} : line.split(separators, Qt::SkipEmptyParts));
    words.removeDuplicates();
    for (const QString& word : std::as_const(words)) {
        if (hasDois && word.contains(doiShape)) {
            const QString doi = toQString(normalizedDoi(word.toStdString()));
            dois << quoted(doi) << quoted("https://doi.org/" + doi);
            ++list.doiCount;
        } else if (const auto row = find(word)) {
            ids << quoted(toQString(index.id(*row)));
            ++list.idCount;
        } else {
            list.unknown << word;
        }
    }
    QStringList terms;
    if (!ids.isEmpty())
        terms << "id:" + ids.join(',');
    if (!dois.isEmpty())
        terms << quoted(toQString(index.codebook().doiField)) + ':' + dois.join(',');
    list.query = terms.join(" OR ");
    return list;
}

} // namespace tiebreak
