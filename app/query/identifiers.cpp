#include "app/query/identifiers.h"

#include "app/base/text.h"
#include "app/query/syntax.h"
#include "app/records/record_identity.h"

#include <QRegularExpression>

namespace tiebreak {
namespace {

std::optional<Row> findByAnySpelling(const Index& index, const QString& word)
{
    for (const QString& spelling :
         {word, word.toUpper(), word.section('/', -1), "https://openalex.org/" + word.toUpper()}) {
        if (const auto row = index.ids().find(spelling.toStdString()))
            return row;
    }
    return std::nullopt;
}

} // namespace

IdentifierList readIdentifiers(const Index& index, const QString& pasted)
{
    static const QRegularExpression separators(R"([\s,"]+|;(?=\s|\w*$|\w+[;\s]))");
    static const QRegularExpression doiShape(R"(^(?:https?://(?:dx\.)?doi\.org/|doi:)?10\.\d{4,}/.)",
                                             QRegularExpression::CaseInsensitiveOption);
    const bool hasDois = index.table().has(index.codebook().doiField);
    IdentifierList list;
    QStringList ids;
    QStringList dois;
    QStringList words;
    for (const QString& line : pasted.split('\n'))
        words << (findByAnySpelling(index, line.trimmed()) ? QStringList{line.trimmed()}
                                                           : line.split(separators, Qt::SkipEmptyParts));
    words.removeDuplicates();
    for (const QString& word : std::as_const(words)) {
        if (hasDois && word.contains(doiShape)) {
            const QString doi = toQString(normalizedDoi(word.toStdString()));
            dois << quoted(doi) << quoted("https://doi.org/" + doi);
            ++list.doiCount;
        } else if (const auto row = findByAnySpelling(index, word)) {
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
