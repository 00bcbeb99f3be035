#include "app/review/adding/adding.h"

#include "app/base/cache_folder.h"
#include "app/base/text.h"
#include "app/review/added/additions.h"
#include "app/review/added/layers.h"
#include "app/review/added/messages.h"
#include "app/review/adding/interpreter.h"

#include <QDir>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

std::set<std::string> questionsInUse(const Snapshot& snapshot)
{
    const std::vector<Question>& questions = snapshot.codebook().questions;
    std::set<std::string> keys;
    snapshot.labels.forEach([&](Row, const RecordLabels& labels) {
        for (const LabelSlot& slot : labels.slots) {
            for (QuestionIndex index = 0; slot.current() && index < questions.size(); ++index) {
                if (slot.current()->form.answer(index).isAnswered())
                    std::ranges::copy(questions[index].names(), std::inserter(keys, keys.end()));
            }
        }
    });
    for (const Sample& sample : snapshot.samples)
        keys.insert(sample.questions.begin(), sample.questions.end());
    return keys;
}

CodebookChoice withoutFile(const Review& review, std::size_t position)
{
    CodebookChoice choice = review.codebookChoice();
    const std::string additions = choice.added[position].additions;
    choice.added.erase(choice.added.begin() + static_cast<std::ptrdiff_t>(position));
    choice.codebook = withoutAdditions(*choice.codebook, additions, questionsInUse(*review.snapshot()));
    // A built-in codebook lacks the questions that stay behind.
    const auto stays = [&](const Json& question) {
        return choice.codebook->findQuestion(scalarText(member(question, "key"))).has_value();
    };
    if (const Json added = parseJson(additions); std::ranges::any_of(member(added, "questions"), stays))
        choice.builtIn.clear();
    return choice.completed();
}

std::optional<std::size_t> findAdded(const Review& review, const std::function<bool(const AddedFile&)>& isWanted)
{
    const AddedFiles& files = review.codebookChoice().added;
    const auto found = std::ranges::find_if(files, isWanted);
    return found == files.end() ? std::nullopt : std::optional<std::size_t>(found - files.begin());
}

/// A file with the name of one that is missing is that file in its new place.
std::optional<std::size_t> findFormerVersion(const Review& review, const QString& path)
{
    return findAdded(review, [&](const AddedFile& file) {
        const QString now = file.findFrom(review.source());
        return now.isEmpty() ? QFileInfo(file.path).fileName() == QFileInfo(path).fileName() : now == path;
    });
}

void checkName(const QString& name, const AddedFiles& others)
{
    if (const Message objection = checkAddedName(name); !objection.isEmpty())
        throw NameNeeded(objection);
    const auto isNamesake = [&](const AddedFile& other) { return other.name.compare(name, Qt::CaseInsensitive) == 0; };
    if (!name.isEmpty() && std::ranges::any_of(others, isNamesake))
        throw NameNeeded(msg::addedNameTaken(name));
}

QString describeMatches(const AddCounts& counts)
{
    return Tr::tr("%Ln record(s) matched; %L1 did not, and %L2 of the second file went unused.", nullptr,
                  static_cast<int>(counts.matched))
        .arg(counts.unmatched)
        .arg(counts.unused);
}

AddCounts countMatches(const Index& index, std::size_t layer)
{
    std::vector<bool> isUsed(index.layers()[layer].index->rowCount());
    AddCounts counts;
    for (const Chunk& chunk : index.table().column(columns::partner(layer)).chunks) {
        for (const std::uint64_t rowAfter : chunk.as<std::uint64_t>()) {
            ++(rowAfter > 0 ? counts.matched : counts.unmatched);
            if (rowAfter > 0)
                isUsed[rowAfter - 1] = true;
        }
    }
    counts.unused = static_cast<std::size_t>(std::count(isUsed.begin(), isUsed.end(), false));
    return counts;
}

std::map<std::string, std::size_t> newClashes(const Index& before, const Index& after, std::string_view column)
{
    std::map<std::string, std::size_t> counts = countClashes(after, column);
    for (const auto& [path, count] : countClashes(before, column))
        counts[path] -= std::min(count, counts[path]);
    std::erase_if(counts, [](const auto& one) { return one.second == 0; });
    return counts;
}

void refuseClashingPredictions(const Index& before, const Index& after, const QString& path)
{
    if (const auto clashes = newClashes(before, after, columns::predictionClashes); !clashes.empty())
        throw NameNeeded(msg::predictionsClash(path, clashes.begin()->first));
}

void warnOfWhatIsLeftOut(const Index& before, const Index& after, std::vector<Message>& warnings)
{
    const Index& added = *after.layers().back().index;
    for (const auto& [path, count] : newClashes(before, after, columns::clashes))
        warnings.push_back(msg::valuesKept(count, path));
    if (const std::size_t count = added.ids().repeats().size(); count > 0)
        warnings.push_back(msg::repeatsLeftOut(count, added.source()));
    if (!added.rowsWithLabels().empty())
        warnings.push_back(msg::labelsNotAdded(added.source()));
    const std::vector<Problem> problems = added.problems();
    if (const auto skipped = std::ranges::find(problems, true, &Problem::skipped); skipped != problems.end())
        warnings.push_back(skipped->located());
}

} // namespace

QString describe(const PlannedAdd& plan)
{
    const Json additions = parseJson(plan.choice->added.back().additions);
    QStringList sentences{describeMatches(plan.counts)};
    for (const auto& [list, sentence] :
         {std::pair{"teachers", Tr::tr("New teachers: %1.")}, std::pair{"questions", Tr::tr("New questions: %1.")}}) {
        QStringList keys;
        for (const Json& entry : member(additions, list))
            keys << wordsAt(entry, "key");
        if (!keys.isEmpty())
            sentences << sentence.arg(keys.join(", "));
    }
    return sentences.join(' ');
}

Message checkAddedName(const QString& name)
{
    static const QRegularExpression usable(R"(^[\w-]*\z)", QRegularExpression::UseUnicodePropertiesOption);
    return name.contains(usable) ? Message() : msg::unusableAddedName(name);
}

PlannedAdd planAdding(Review& review, const AddRequest& request, const Progress& progress)
{
    const QString& source = review.source();
    AddedFile file{.path = resolveSource(request.path), .name = request.name.trimmed()};
    if (file.path == source || QFileInfo(file.path).path() == source || QFileInfo(source).path() == file.path)
        throw Error(msg::addingSource(file.path));
    file.pathFromSource = QFileInfo(source).dir().relativeFilePath(file.path);

    Snapshot before = *review.snapshot();
    CodebookChoice choice = review.codebookChoice();
    before.index = before.index->under(choice.codebook);
    if (const std::optional<std::size_t> former = findFormerVersion(review, file.path)) {
        file.name = file.name.isEmpty() ? choice.added[*former].name : file.name;
        choice = withoutFile(review, *former);
        before.index = review.sync().tryOut(choice, progress);
    }
    checkName(file.name, choice.added);

    PlannedAdd plan;
    const Interpreter interpreter(choice, request, file);
    fitInto(before, interpreter.records(), interpreter.meaning(plan.warnings), file);
    const CacheHold hold(file.path);
    std::vector<Layer> layers = before.index->layers();
    file.digest = layers.emplace_back(openLayer(file.path, file, progress)).digest();
    if (!interpreter.findsIds() && !before.index->id(0).starts_with('~'))
        throw Error(msg::addedFileLacksIds(file.path, before.codebook().idField));
    choice.added.push_back(file);
    choice = choice.completed();

    // A clash nearly always shows in the first records, which saves reading the rest.
    refuseClashingPredictions(*before.index, *buildPreview(choice.planFor(source, layers)), file.path);
    plan.index = review.sync().tryOut(choice, progress);
    if (plan.index->layers().empty() || plan.index->layers().back().index->source() != file.path)
        throw SourceChanged(file.path);
    refuseClashingPredictions(*before.index, *plan.index, file.path);
    plan.counts = countMatches(*plan.index, plan.index->layers().size() - 1);
    if (plan.counts.matched == 0)
        throw Error(msg::noIdsInCommon(source, file.path, plan.index->id(0), layers.back().index->id(0)));
    warnOfWhatIsLeftOut(*before.index, *plan.index, plan.warnings);
    plan.choice = std::make_shared<const CodebookChoice>(std::move(choice));
    return plan;
}

CodebookChoicePtr planTakingOff(const Review& review, const QString& path)
{
    const QFileInfo wanted(path);
    std::optional<std::size_t> position = findAdded(review, [&](const AddedFile& file) {
        return file.path == wanted.absoluteFilePath() ||
               (wanted.exists() && file.findFrom(review.source()) == wanted.canonicalFilePath());
    });
    if (!position) {
        position = findAdded(review, [&](const AddedFile& file) {
            return !path.isEmpty() && (file.name == path || QFileInfo(file.path).fileName() == path);
        });
    }
    if (!position)
        throw UsageError(msg::notAdded(path));
    return std::make_shared<const CodebookChoice>(withoutFile(review, *position));
}

} // namespace tiebreak
