#include "app/analysis/slices/descriptive_fields.h"

#include "app/base/text.h"
#include "app/metacan/policy.h"
#include "app/query/record_fields.h"
#include "app/source/dialects/dialect.h"

#include <QRegularExpression>

#include <algorithm>

namespace tiebreak {
namespace {

/// Turns "predLabel.v2" into " pred label v2 ", so that whole words can be looked for.
QString spacedWords(std::string_view name)
{
    static const QRegularExpression boundary(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    return ' ' + toQString(name).replace(boundary, " ").toLower().trimmed() + ' ';
}

bool isNamedAsAnswer(const Snapshot& snapshot, const std::string& path)
{
    static const QRegularExpression usual(" (labels?|decisions?|truth|gold|preds?|predicted|predictions?|probs?|"
                                          "probability|confidence|correct) | (id|doi) $|^ (split|gap) ");
    const QString words = spacedWords(path);
    const auto isNamed = [&](std::string_view key) { return words.contains(spacedWords(key)); };
    const Codebook& codebook = snapshot.codebook();
    return words.contains(usual) || isNamed(exportedFinalKey) || isNamed(annotatedKey) ||
           std::ranges::any_of(codebook.teachers, isNamed, &Teacher::key) ||
           std::ranges::any_of(snapshot.raters(),
                               [&](const Rater& rater) { return path.starts_with(rater.name + '.'); });
}

bool isReadAsAnswer(const Codebook& codebook, const std::string& path)
{
    // An added file's fields may have its name before them.
    const std::string_view inner = std::string_view(path).substr(path.find('.') + 1);
    if (codebook.policy == metacan::name && (metacan::policy().reads(path) || metacan::policy().reads(inner)))
        return true;
    return std::ranges::any_of(codebook.questions, [&](const Question& question) {
        return path == question.earlierPath || path == question.key ||
               std::ranges::count(question.paths, path, &TeacherPaths::answer) > 0;
    });
}

bool isHidden(const Codebook& codebook, const std::string& path)
{
    return std::ranges::any_of(codebook.presentation.hidden, [&](const std::string& hidden) {
        return path == hidden || path.starts_with(hidden + '.');
    });
}

} // namespace

std::vector<Field> descriptiveFields(const SnapshotPtr& snapshot)
{
    const Codebook& codebook = snapshot->codebook();
    const Table& table = snapshot->index->table();
    std::vector<Field> fields;
    // The abstract comes first, so that "no abstract" wins over a field that says the same.
    if (codebook.textField != codebook.titleField && table.has(codebook.textField))
        fields.push_back(sourceField(snapshot, codebook.textField));
    for (const std::string& path : table.sourceFields()) {
        const bool hasRole = path == codebook.idField || path == codebook.doiField || path == codebook.titleField ||
                             path == codebook.textField;
        if (!hasRole && table.column(path).kind != ValueKind::Empty && !isReadAsAnswer(codebook, path) &&
            !isHidden(codebook, path) && !isNamedAsAnswer(*snapshot, path))
            fields.push_back(sourceField(snapshot, path));
    }
    return fields;
}

} // namespace tiebreak
