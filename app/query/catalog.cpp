#include "app/query/catalog.h"

#include "app/base/text.h"
#include "app/query/certainty_fields.h"
#include "app/query/label_fields.h"
#include "app/query/messages.h"
#include "app/query/rater_fields.h"
#include "app/query/record_fields.h"
#include "app/query/sample_fields.h"
#include "app/query/screening_fields.h"
#include "app/query/syntax.h"
#include "app/query/team_fields.h"

namespace tiebreak {
namespace {

std::optional<Field> findInSource(const SnapshotPtr& snapshot, const QString& path)
{
    const auto& paths = snapshot->index->table().sourceFields();
    auto found = std::ranges::find(paths, path.toStdString());
    if (found == paths.end())
        found = std::ranges::find(paths, caseFolded(path.toStdString()), caseFolded);
    if (found != paths.end())
        return sourceField(snapshot, *found);
    if (path == "year" && snapshot->index->table().has(snapshot->codebook().yearField))
        return sourceField(snapshot, snapshot->codebook().yearField);
    if (path == toQString(snapshot->codebook().idField))
        return idField(snapshot);
    return std::nullopt;
}

std::optional<Field> findReserved(const SnapshotPtr& snapshot, const QString& name)
{
    const Codebook& codebook = snapshot->codebook();
    const QString word = name.toLower();
    const auto questionAfterDot = [&] { return requireQuestion(codebook, unquoted(name.section('.', 1))); };
    if (word == "id")
        return idField(snapshot);
    if (word == "title" || word == "abstract")
        return sourceField(snapshot, word == "title" ? codebook.titleField : codebook.textField);
    if (word == "is")
        return statusField(snapshot);
    if (word == "by")
        return curatorsField(snapshot);
    if (word == "sample")
        return samplesField(snapshot);
    if (word.startsWith("sample.")) {
        const Sample& sample = snapshot->sample(unquoted(name.section('.', 1, 1)));
        if (word.section('.', 2) == "stratum" && !snapshot->index->isBlind())
            return stratumField(snapshot, sample);
        return word.count('.') == 1 ? std::optional(sampleOrderField(snapshot, sample)) : std::nullopt;
    }
    if (word == "split")
        return splitsField(snapshot);
    if (word == "gap")
        return gapField(snapshot, std::nullopt);
    if (word.startsWith("split."))
        return splitField(snapshot, questionAfterDot());
    if (word.startsWith("gap."))
        return gapField(snapshot, questionAfterDot());
    return std::nullopt;
}

std::optional<Field> findOrder(const SnapshotPtr& snapshot, const QString& name)
{
    if (name == "duplicate" || name == "later_copy")
        return (name == "duplicate" ? duplicateField : laterCopyField)(snapshot);
    if (name == "source_file" && !snapshot->isBlind)
        return sourceFileField(snapshot);
    if (name == "split_count")
        return splitCountField(snapshot);
    if (name == "threshold_distance")
        return thresholdDistanceField(snapshot);
    if (name == "peak_distance")
        return peakDistanceField(snapshot);
    bool isSeed = false;
    const qulonglong seed = name.section('.', 1).toULongLong(&isSeed);
    return name.startsWith("random.") && isSeed ? std::optional(randomField(snapshot, seed)) : std::nullopt;
}

/// A question wins over a label's field of the same name.
std::optional<Field> findOfLabel(const SnapshotPtr& snapshot, const QString& name, const QString& raterName)
{
    if (raterName == "*" || snapshot->codebook().findQuestion(unquoted(name.section('.', 0, 0)).toStdString()))
        return std::nullopt;
    const Rater rater = snapshot->rater(unquoted(raterName).toStdString());
    std::optional<Field> field = findLabelField(snapshot, name, rater);
    if (field && rater.raterId.empty() && (field->role != FieldRole::Via || rater.isInRecords()))
        throw UsageError(msg::fieldNeedsCurator(name, rater.name));
    // The name stays as it was typed, so that a column or a facet follows whoever is looking.
    if (field && raterName == "me")
        field->name = field->name.section('@', 0, 0) + "@me";
    if (field && field->name == "answers@me")
        field->label = Tr::tr("My answers");
    return field;
}

void addFieldsOfLabels(const SnapshotPtr& snapshot, std::vector<Field>& fields)
{
    QStringList names{"answers", "note", "confidence", "labeled_at"};
    for (const Question& question : snapshot->codebook().questions)
        names << "via." + quoted(toQString(question.key));
    QStringList raterNames;
    if (snapshot->viewer)
        raterNames << "me";
    for (const Rater& rater : snapshot->raters()) {
        if (!rater.raterId.empty() && (!snapshot->viewer || rater.raterId != curatorId(toQString(*snapshot->viewer))))
            raterNames << quoted(toQString(rater.name));
    }
    raterNames.removeDuplicates();
    for (const QString& raterName : std::as_const(raterNames)) {
        for (const QString& name : std::as_const(names)) {
            if (std::optional<Field> field = tryField(snapshot, name + '@' + raterName); field && !field->question)
                fields.push_back(std::move(*field));
        }
    }
}

Field findOfRater(const SnapshotPtr& snapshot, const QStringList& parts)
{
    const Codebook& codebook = snapshot->codebook();
    const auto raterAt = [&](qsizetype at) { return snapshot->rater(unquoted(parts[at]).toStdString()); };
    if (parts.size() == 3 && parts[0].startsWith("split."))
        return splitField(snapshot, requireSubject(codebook, unquoted(parts[0].section('.', 1))), raterAt(1),
                          raterAt(2));
    if (parts.size() == 3 && parts[0].startsWith("gap."))
        return gapField(snapshot, requireQuestion(codebook, unquoted(parts[0].section('.', 1))), raterAt(1),
                        raterAt(2));
    if (parts.size() > 2)
        throw UsageError(msg::oneRaterOnly(codebook.questionKeys().front()));

    if (const QString word = parts[0].section('.', 0, 0); (word == "margin" || word == "peak") && parts[0] != word &&
                                                          !codebook.findQuestion(word.toStdString()) &&
                                                          !codebook.findQuestion(parts[0].toStdString())) {
        return (word == "margin" ? marginField : peakField)(
            snapshot, requireSubject(codebook, unquoted(parts[0].section('.', 1))), raterAt(1));
    }
    if (std::optional<Field> field = findOfLabel(snapshot, parts[0], parts[1]))
        return *field;
    const Subject subject = requireSubject(codebook, unquoted(parts[0]));
    const Question& question = codebook.questions[subject.question];
    if (parts[1] == "*" && !subject.classIndex)
        return teachersAnswersField(snapshot, subject.question);
    const Rater rater = raterAt(1);
    const std::size_t scoreCount = rater.kind == RaterKind::Teacher ? question.scoreCount() : 0;
    if (!subject.classIndex) {
        return question.kind == QuestionKind::Flag && scoreCount > 0
                   ? scoreField(snapshot, subject.question, flagYes, rater)
                   : answerField(snapshot, subject.question, rater);
    }
    const bool isScore = question.kind != QuestionKind::Flag && *subject.classIndex < scoreCount;
    return (isScore ? scoreField : verdictField)(snapshot, subject.question, *subject.classIndex, rater);
}

void addFieldsOfQuestion(const SnapshotPtr& snapshot, QuestionIndex index, std::vector<Field>& fields)
{
    const Question& question = snapshot->codebook().questions[index];
    if (snapshot->codebook().teachers.size() > 1) {
        fields.push_back(teachersAnswersField(snapshot, index));
        fields.push_back(splitField(snapshot, index));
        if (question.scoreCount() > 0)
            fields.push_back(gapField(snapshot, index));
    }
    for (const Rater& rater : snapshot->raters()) {
        const std::size_t scoreCount = rater.kind == RaterKind::Teacher ? question.scoreCount() : 0;
        const bool nameMeansScore = question.kind == QuestionKind::Flag && scoreCount > 0;
        fields.push_back(nameMeansScore ? verdictField(snapshot, index, flagYes, rater)
                                        : answerField(snapshot, index, rater));
        for (ClassIndex scored = 0; scored < scoreCount; ++scored)
            fields.push_back(scoreField(snapshot, index, scored, rater));
        if (scoreCount > 0 && snapshot->hasReference(index))
            fields.push_back(marginField(snapshot, {index}, rater));
    }
    if (!question.earlierPath.empty())
        fields.push_back(answerField(snapshot, index, snapshot->reference()));
}

[[noreturn]] void refuseField(const SnapshotPtr& snapshot, const QString& name)
{
    if (snapshot->codebook().findQuestion(name.section('.', 0, 0).toStdString())) {
        throw UsageError(msg::fieldNeedsRater(name, quoted(toQString(snapshot->raters().front().name))));
    }
    QStringList names{"has"};
    QString meant = name;
    for (const Field& field : allFields(snapshot)) {
        names << field.name;
        const bool isExportedSo = field.name == name.section('.', 1) + '@' + name.section('.', 0, 0);
        if (meant == name && (isExportedSo || folded(field.label.toStdString()) == folded(name.toStdString())))
            meant = field.name;
    }
    throw UsageError(msg::noSuchField(name).followedBy(didYouMean(meant, names)));
}

} // namespace

Field findField(const SnapshotPtr& snapshot, const QString& name)
{
    if (const QStringList parts = splitOutsideQuotes(name, '@'); parts.size() > 1)
        return findOfRater(snapshot, parts);
    const QString escape = "field.";
    std::optional<Field> field = findReserved(snapshot, name);
    if (!field && !name.startsWith(escape + '"'))
        field = findInSource(snapshot, unquoted(name));
    if (!field && name.startsWith(escape))
        field = findInSource(snapshot, unquoted(name.mid(escape.size())));
    if (!field)
        field = findOrder(snapshot, name);
    if (!field)
        field = findTeamField(snapshot, name);
    if (!field)
        field = findScreeningField(snapshot, name);
    if (!field && snapshot->index->isBlind() && !snapshot->codebook().findQuestion(name.toStdString()))
        throw UsageError(msg::noSuchBlindField(name));
    if (!field)
        refuseField(snapshot, name);
    return *field;
}

std::optional<Field> tryField(const SnapshotPtr& snapshot, const QString& name)
{
    try {
        return findField(snapshot, name);
    } catch (const UsageError&) {
        return std::nullopt;
    }
}

std::vector<Field> fieldsUnder(const SnapshotPtr& snapshot, const QString& name)
{
    const std::string prefix = unquoted(name.startsWith("field.\"") ? name.section('.', 1) : name).toStdString() + '.';
    std::vector<Field> fields;
    for (const std::string& path : snapshot->index->table().sourceFields()) {
        if (path.starts_with(prefix))
            fields.push_back(sourceField(snapshot, path));
    }
    return fields;
}

std::vector<Field> allFields(const SnapshotPtr& snapshot)
{
    const Codebook& codebook = snapshot->codebook();
    std::vector<Field> fields{statusField(snapshot), curatorsField(snapshot), idField(snapshot),
                              sourceField(snapshot, codebook.titleField), sourceField(snapshot, codebook.textField)};
    for (const std::string& path : snapshot->index->table().sourceFields()) {
        if (path != codebook.titleField && path != codebook.textField)
            fields.push_back(sourceField(snapshot, path));
    }
    fields.insert(fields.end(), {duplicateField(snapshot), laterCopyField(snapshot)});
    if (snapshot->index->files().size() > 1 && !snapshot->isBlind && !snapshot->index->table().has("source_file"))
        fields.push_back(sourceFileField(snapshot));
    for (const QString& name : codebook.screening ? screeningFieldNames() : QStringList()) {
        if (std::optional<Field> field = findScreeningField(snapshot, name))
            fields.push_back(std::move(*field));
    }
    if (!snapshot->samples.empty())
        fields.push_back(samplesField(snapshot));
    for (const Sample& sample : snapshot->samples) {
        fields.push_back(sampleOrderField(snapshot, sample));
        if (!snapshot->index->isBlind())
            fields.push_back(stratumField(snapshot, sample));
    }
    if (!snapshot->assignments.empty() && !snapshot->index->table().has("assigned"))
        fields.push_back(assignedField(snapshot));
    if (codebook.edition > 0 && !snapshot->index->table().has("recheck"))
        fields.push_back(recheckField(snapshot));
    if (codebook.teachers.size() > 1)
        fields.insert(fields.end(),
                      {splitsField(snapshot), splitCountField(snapshot), gapField(snapshot, std::nullopt)});
    if (!codebook.teachers.empty())
        fields.insert(fields.end(), {thresholdDistanceField(snapshot), peakDistanceField(snapshot)});
    for (const QuestionIndex question : codebook.displayOrder)
        addFieldsOfQuestion(snapshot, question, fields);
    addFieldsOfLabels(snapshot, fields);
    return fields;
}

QStringList defaultColumns(const SnapshotPtr& snapshot)
{
    const Codebook& codebook = snapshot->codebook();
    QStringList names = codebook.presentation.columns;
    if (names.isEmpty()) {
        const QString question = quoted(toQString(codebook.questions[codebook.displayOrder.front()].key));
        names = {"is", "title", quoted(toQString(codebook.yearField)),
                 question + (codebook.teachers.empty() ? QString("@final") : QString("@*"))};
        if (codebook.teachers.size() > 1)
            names << "gap";
    }
    names.removeIf([&](const QString& name) { return !tryField(snapshot, name); });
    return names;
}

} // namespace tiebreak
