#pragma once

#include "app/analysis/stats/estimate.h"
#include "app/base/json/json.h"
#include "app/base/tr.h"
#include "app/codebook/subject.h"
#include "app/query/view.h"
#include "app/review/review.h"

#include <QCommandLineParser>

namespace tiebreak::cli {

/// Gives a running command its arguments, and prints its result.
class Invocation {
public:
    explicit Invocation(const QCommandLineParser& parser) : parser_(parser) {}

    QString argument(qsizetype position) const { return parser_.positionalArguments().value(position); }
    bool isSet(const QString& option) const { return parser_.isSet(option); }
    bool isAnySet(const QStringList& options) const
    {
        return std::ranges::any_of(options, [this](const QString& option) { return isSet(option); });
    }
    QString value(const QString& option) const { return parser_.value(option); }
    QStringList values(const QString& option) const { return parser_.values(option); }
    /// Returns the values of every use of the option, split at the commas that are not in quotes.
    QStringList names(const QString& option) const;
    /// Returns each use of these options with its value, in the order of the command line.
    std::vector<std::pair<QString, QString>> inOrder(const QStringList& options) const;
    /// The view that the options of viewOptions() describe.
    ViewSpec view() const { return {value("where"), value("sort"), isSet("desc")}; }
    /// These throw UsageError.
    QString required(const QString& option) const;
    std::uint64_t wholeNumber(const QString& option) const;
    IntervalKind interval() const;
    /// The question or class that --question names.
    Subject subject(const Codebook& codebook) const;
    /// Those that --raters names.
    std::vector<Rater> raters(const Snapshot& snapshot) const;

    /// Reads the options that say how to read the source.
    CodebookRequest codebookRequest(const std::string& text = {}) const;
    /// Opens the first argument and warns of its problems. With --strict, a skipped record is a failure.
    std::unique_ptr<Review> open(Access access, const std::string& codebookText = {}) const;
    /// Prints `json` if --json was given, and otherwise `text`.
    void report(const Json& json, const QString& text) const;

private:
    const QCommandLineParser& parser_;
};

struct Command {
    QString name;
    QString summary;
    /// One that may be left out is in square brackets.
    QStringList arguments;
    QList<QCommandLineOption> options;
    /// Throws on failure.
    void (*run)(const Invocation&) = nullptr;
    /// What --json prints. The keys of nested objects are in brackets, and those that an option brings follow its name.
    QString jsonKeys;
    /// The help ends with this.
    QString remarks;
};

/// Warns if the backup could not follow the review's changes.
void waitForBackup(Review& review);

QCommandLineOption whereOption();
QCommandLineOption intervalOption();
QList<QCommandLineOption> viewOptions();
Json orNull(std::optional<double> value);

Command abstractsCommand();
Command addCommand();
Command adjudicateCommand();
Command agreementCommand();
Command assignCommand();
Command cacheCommand();
Command codebookCommand();
Command demoCommand();
Command duplicatesCommand();
Command estimateCommand();
Command evaluateCommand();
Command exportCommand();
Command flowCommand();
Command importLabelsCommand();
Command infoCommand();
Command joinCommand();
Command labelCommand();
Command listCommand();
Command rankCommand();
Command reportCommand();
Command restoreCommand();
Command sampleCommand();
Command saveCommand();
Command screeningCommand();
Command simulateCommand();
Command slicesCommand();
Command syncCommand();
Command teamCommand();
Command undoImportCommand();

} // namespace tiebreak::cli
