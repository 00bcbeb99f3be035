#include "app/cli/command.h"

#include "app/base/text.h"
#include "app/cli/terminal.h"
#include "app/query/syntax.h"

namespace tiebreak::cli {
namespace {

void warnOfReview(const ReviewState& state)
{
    constexpr std::size_t mostShown = 20;
    const std::vector<Problem> problems = state.problems();
    for (std::size_t at = 0; at < std::min(problems.size(), mostShown); ++at)
        warn(problems[at].toString());
    if (problems.size() > mostShown)
        warn(Tr::tr("%Ln more problem(s); “tiebreak-cli info” lists them.", nullptr,
                    static_cast<int>(problems.size() - mostShown)));

    const ReviewNotes& notes = *state.notes;
    for (const Message& notice : notes.notices)
        warn(notice.text());
    for (const Message& clash : state.codebookClashes())
        warn(clash.text());
    if (notes.backupOffer) {
        warn(Tr::tr("A backup made for %1 holds work that is not here. “tiebreak-cli restore” brings it back.")
                 .arg(notes.backupOffer->source));
    }
    if (const auto count = static_cast<int>(state.snapshot->labels.rowsWithTwoVersions().size()); count > 0) {
        warn(Tr::tr("The labels of %Ln record(s) were changed both here and in another copy or program. Both versions "
                    "are kept until you choose one in the window or label the record again.",
                    nullptr, count));
    }
}

} // namespace

QStringList Invocation::names(const QString& option) const
{
    QStringList all;
    for (const QString& list : values(option)) {
        for (const QString& name : splitOutsideQuotes(list, ','))
            all << name.trimmed();
    }
    return all;
}

std::vector<std::pair<QString, QString>> Invocation::inOrder(const QStringList& options) const
{
    std::vector<std::pair<QString, QString>> uses;
    std::map<QString, qsizetype> seen;
    for (const QString& name : parser_.optionNames()) {
        if (options.contains(name))
            uses.emplace_back(name, values(name).value(seen[name]++));
    }
    return uses;
}

QString Invocation::required(const QString& option) const
{
    if (!isSet(option))
        throw UsageError(Tr::tr("The option --%1 is required.").arg(option));
    return value(option);
}

std::uint64_t Invocation::wholeNumber(const QString& option) const
{
    bool isNumber = false;
    const qulonglong number = required(option).toULongLong(&isNumber);
    if (!isNumber)
        throw UsageError(Tr::tr("--%1 takes a whole number, not “%2”.").arg(option, value(option)));
    return number;
}

IntervalKind Invocation::interval() const
{
    if (isSet("interval") && value("interval") != "melded" && value("interval") != "korn-graubard")
        throw UsageError(Tr::tr("--interval is melded or korn-graubard."));
    return value("interval") == "korn-graubard" ? IntervalKind::KornGraubard : IntervalKind::Melded;
}

Subject Invocation::subject(const Codebook& codebook) const
{
    if (!isSet("question"))
        throw UsageError(Tr::tr("The option --question is required. The questions are: %1.")
                             .arg(codebook.questionKeys().join(", ")));
    return requireSubject(codebook, value("question"));
}

std::vector<Rater> Invocation::raters(const Snapshot& snapshot) const
{
    std::vector<Rater> named;
    for (const QString& name : names("raters")) {
        Rater rater = snapshot.rater(unquoted(name).toStdString());
        if (std::ranges::count(named, rater.name, &Rater::name) > 0)
            throw UsageError(Tr::tr("--raters names “%1” twice.").arg(name));
        named.push_back(std::move(rater));
    }
    return named;
}

CodebookRequest Invocation::codebookRequest(const std::string& text) const
{
    return {.path = value("codebook"),
            .text = text,
            .reading = {.encoding = value("encoding"), .delimiter = value("delimiter"), .sheet = value("sheet")}};
}

std::unique_ptr<Review> Invocation::open(Access access, const std::string& codebookText) const
{
    auto review = std::make_unique<Review>(OpenOptions{argument(0), codebookRequest(codebookText), access},
                                           ProgressLine(Tr::tr("Reading")).progress());
    warnOfReview(review->state());
    if (isSet("strict") && review->snapshot()->index->hasSkipped())
        throw Error(Tr::tr("Records were skipped, and --strict was given."));
    return review;
}

void Invocation::report(const Json& json, const QString& text) const
{
    printLine(isSet("json") ? toText(json) : printable(text).toStdString());
}

void waitForBackup(Review& review)
{
    review.waitForBackup();
    if (const Message failure = review.state().notes->backupFailure; !failure.isEmpty())
        warn(Tr::tr("Labels are stored, but their backup is not: %1").arg(failure.text()));
}

QCommandLineOption intervalOption()
{
    return {"interval", Tr::tr("The 95% interval that leads in tables: melded (the default) or korn-graubard."),
            "KIND"};
}

QCommandLineOption whereOption()
{
    return {"where", Tr::tr("Only the records that match this query."), "QUERY"};
}

QList<QCommandLineOption> viewOptions()
{
    return {
        whereOption(), {"sort", Tr::tr("Sort by this field."), "FIELD"}, {"desc", Tr::tr("Sort from high to low.")}};
}

Json orNull(std::optional<double> value)
{
    return value ? Json(*value) : Json();
}

} // namespace tiebreak::cli
