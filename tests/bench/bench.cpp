// Times the product's own operations on one source and prints them as JSON. tests/bench/run sets them beside the peers.
#include "app/analysis/audit/drawing.h"
#include "app/analysis/disagreement/answers.h"
#include "app/analysis/disagreement/breakdowns.h"
#include "app/analysis/disagreement/queues.h"
#include "app/analysis/disagreement/scores.h"
#include "app/analysis/evaluation/curve.h"
#include "app/analysis/evaluation/metric_tables.h"
#include "app/analysis/hunt/hunt_order.h"
#include "app/analysis/stats/answer_counts.h"
#include "app/base/application.h"
#include "app/base/cache_folder.h"
#include "app/labels/entry.h"
#include "app/output/export/export.h"
#include "app/output/report/report.h"
#include "app/review/bulk.h"
#include "app/session/views/facets.h"
#include "tests/support/driver.h"
#include "widgets/theme.h"

#include <QElapsedTimer>
#include <QTextBrowser>

#include <fstream>
#include <iostream>
#include <thread>

using namespace tiebreak;
using namespace tiebreak::test;

namespace {

Json results;

double secondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void timeFive(const char* name, const std::function<void()>& work)
{
    results[name] = medianOf({secondsOf(work), secondsOf(work), secondsOf(work), secondsOf(work), secondsOf(work)});
}

double unmappedBytes()
{
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "RssAnon:")
            status >> kilobytes;
    }
    return kilobytes * 1024;
}

double mostMemoryOf(const std::function<void()>& work)
{
    double most = 0;
    {
        const std::jthread watcher([&](const std::stop_token& stop) {
            for (; !stop.stop_requested(); QThread::msleep(20))
                most = std::max(most, unmappedBytes());
        });
        work();
    }
    return most;
}

/// Unlike QTest's waits, it does not sleep in steps as long as what is measured.
void spinUntil(const std::function<bool()>& isDone)
{
    while (!isDone()) {
        QCoreApplication::processEvents();
        QThread::usleep(200);
    }
}

void timeQueries(const SnapshotPtr& snapshot)
{
    const auto timeView = [&](const char* name, const ViewSpec& spec) {
        std::size_t count = 0;
        timeFive(name, [&] { count = View(snapshot, spec, {}).rows.size(); });
        results["rows"][name] = count;
    };
    timeView("filter", {"year>=2015 lang:en genre.methods@gemma>0.5"});
    timeView("sort_score", {{}, "genre.methods@gemma", true});
    timeView("sort_title", {{}, "title"});
    timeView("search_title", {"title:pergelisol"});
    timeView("search_words", {"pergelisol"});
    timeView("search_phrase", {"\"of the\""});

    const RaterPair pair{snapshot, {}, snapshot->rater("codex"), snapshot->rater("gemma")};
    const QuestionIndex design = requireQuestion(snapshot->codebook(), "study_design");
    timeFive("crosstab", [&] { countAnswers(snapshot, pair.select({}, {}), design, {pair.first, pair.second}, {}); });
    results["first_facets"] = secondsOf([&] { countFacets(snapshot, {}, {}); });
    timeFive("facets", [&] { countFacets(snapshot, {}, {}); });
    timeFive("disagreement_answers", [&] {
        compareAnswers(pair, {});
        splitRates(pair, {design}, "year", {});
    });
    timeFive("slices", [&] { slicesOf(pair, {design}, {}); });
    timeFive("disagreement_scores", [&] { spreadScores(pair, design, 0, {}); });
    timeFive("disagreement_sidings", [&] { sidings(pair, design, {}); });
}

void labelInBulk(Review& review, const Rows& rows)
{
    const SnapshotPtr snapshot = review.snapshot();
    const Form form =
        formFromJson(snapshot->codebook(), R"({"categories":[],"genre":"other","study_design":"qualitative",)"
                                           R"("about_ca_system":false,"about_ca_topic":false})");
    review.submit(EditLabels{bulkEdits(*snapshot, rows, curatorId("synthetic"), form), cause::bulk});
}

/// Labels every so many records, and returns how many.
std::size_t storeLabels(Review& review)
{
    const SnapshotPtr snapshot = review.snapshot();
    Rows rows = View(snapshot, {{}, "random.1"}, {}).rows;
    rows.resize(std::min(largestBulk, rows.size() / 2));
    results["bulk"] = secondsOf([&] { labelInBulk(review, rows); });
    return rows.size();
}

void timeAudit(Review& review)
{
    const SnapshotPtr snapshot = review.snapshot();
    const QString target = "categories.metaresearch";
    SampleRequest request{{.name = "audit", .allocation = Allocation::Neyman, .minimum = 2, .target = target}, 1000};
    results["sample"] = secondsOf([&] {
        request.design.strata = suggestStrata(snapshot, requireOneClass(snapshot->codebook(), target));
        request.design.strata.push_back({"rest"});
        review.submit(StoreSample{snapshot->index, drawSample(snapshot, request, {})});
    });
    labelInBulk(review, Selection(review.snapshot(), "sample:audit", {}).rows());
    results["report"] = secondsOf([&] { makeReport(review.snapshot(), {}, {}); });
}

class Window {
public:
    explicit Window(const QString& source)
    {
        QObject::connect(&heartbeat_, &QTimer::timeout,
                         [this] { longestStall_ = std::max(longestStall_, sinceBeat_.restart()); });
        driver_.window().open(source);
    }

    void waitForRows(bool ofWholeSource)
    {
        spinUntil([&] {
            return driver_.window().workspace() && (!ofWholeSource || !driver_.session().isPreview()) &&
                   !shownText().isEmpty() && driver_.table()->model()->rowCount() > 0;
        });
    }

    double timeLabeling()
    {
        std::vector<double> times;
        for (int round = 0; round < 21; ++round) {
            driver_.type("1");
            const QString before = driver_.currentId();
            times.push_back(secondsOf([&] {
                driver_.typeAhead("\n");
                spinUntil([&] { return driver_.currentId() != before && shownText().contains(driver_.currentId()); });
                QCoreApplication::processEvents();
            }));
        }
        return medianOf(times);
    }

    void work()
    {
        driver_.session().writeBack.postpone();
        driver_.settle();
        sinceBeat_.start();
        heartbeat_.start(1);
        results["label"] = timeLabeling();
        for (const char* key : {"Ctrl+A", "End", "Home", "Ctrl+L", "Ctrl+2", "Ctrl+1", "Ctrl+L"})
            driver_.press(QKeySequence(QString::fromLatin1(key)));
        for (const ViewSpec& spec : {ViewSpec{"split:genre", "title"}, ViewSpec{}}) {
            driver_.session().navigator.setSpec(spec);
            driver_.settle();
        }
        heartbeat_.stop();
        results["stall"] = static_cast<double>(longestStall_) / 1000;
    }

private:
    QString shownText() const { return driver_.find<QTextBrowser>("detail.record")->toPlainText(); }

    Driver driver_{{}, "synthetic"};
    QTimer heartbeat_;
    QElapsedTimer sinceBeat_;
    qint64 longestStall_ = 0;
};

void timeOpening(const char* name, const QString& source, const char* firstRowsName = nullptr)
{
    std::optional<Window> window;
    const double toRows = secondsOf([&] { window.emplace(source).waitForRows(false); });
    results[name] = toRows + secondsOf([&] { window->waitForRows(true); });
    if (firstRowsName)
        results[firstRowsName] = toRows;
}

void timeReading(const QString& source)
{
    clearCache();
    timeOpening("first_open", source, "first_rows");
    results["cache_bytes"] = cacheSize();
    timeOpening("reopen", source);
    timeQueries(openReview(source)->snapshot());
}

void timeLabeling(const QString& source)
{
    {
        const auto review = openReview(source);
        results["labels"] = storeLabels(*review);
        results["export"] = secondsOf([&] {
            Rows rows = Selection(review->snapshot(), "is:labeled", {}).rows();
            rows.resize(std::min<std::size_t>(rows.size(), 5000));
            exportRecords(review->snapshot(), rows, {source + ".export.jsonl"}, {});
        });
    }
    {
        Window window(source);
        results["reopen_labeled"] = secondsOf([&] { window.waitForRows(true); });
        window.work();
    }
    const auto review = openReview(source);
    timeAudit(*review);
    results["write_back"] = secondsOf([&] { review->sync().save({}); });
}

void timeRanking(const QString& source, int labelCount)
{
    // The second opening comes from the cache, and so leaves no freed memory for the ranking to hide in.
    cli({"list", source, "--count"});
    const auto review = openReview(source);
    for (int number = 0; number < labelCount; ++number)
        label(*review, "r" + std::to_string(number), "synthetic", toText({{"included", number % 10 == 0}}));
    const SnapshotPtr snapshot = review->snapshot();
    const Hunt hunt{"included"};
    const View shown(snapshot, {}, {});
    std::shared_ptr<const Ranker> ranker;
    const auto rank = [&] {
        if (!ranker)
            ranker = makeRanker(*snapshot, hunt, shown.selection, {});
        View view = shown;
        putInOrder(view, snapshot, hunt, ranker, {});
    };
    const double before = unmappedBytes();
    const double most = mostMemoryOf([&] {
        results["first_ranking"] = secondsOf(rank);
        timeFive("later_ranking", rank);
    });
    results["ranking_memory"] = most - before;
}

/// The source's codebook must name earlier decisions on the study design.
void timeEvaluation(const QString& source)
{
    cli({"list", source, "--count"});
    const SnapshotPtr snapshot = openReview(source, Access::Read)->snapshot();
    const EvaluationRequest request{{}, requireSubject(snapshot->codebook(), "study_design"), snapshot->reference()};
    timeFive("summary", [&] { Scoreboard(snapshot, request, {}); });
    const Scoreboard board(snapshot, request, {});
    const Evaluation& evaluation = board.evaluation;
    timeFive("curves", [&] { curvesOf(evaluation, 0, {}); });
    timeFive("areas", [&] {
        for (std::size_t rater = 0; rater < evaluation.raters().size(); ++rater)
            results["roc_auc"][rater] = curveAreas(evaluation, rater, {}).front().rocAuc.value();
    });
    timeFive("mistakes", [&] { View(snapshot, withQueue(snapshot, {}, queueFor(snapshot, {request.subject})), {}); });
    timeFive("slices", [&] { slicesOf(evaluation.pairWith(0), request.subject, {}); });
    timeFive("changes", [&] { changesBySlice(evaluation, {}, {}); });
    results["macro_f1"] = board.answers.front().macroF1().value();
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type != QtWarningMsg)
            std::cerr << message.toStdString() << '\n';
    });
    const QApplication application(argc, argv);
    setUpApplication();
    theme::apply(theme::Appearance::Light);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(2) == "--ranking")
        timeRanking(arguments[1], arguments.value(3).toInt());
    else if (arguments.value(2) == "--evaluation")
        timeEvaluation(arguments[1]);
    else if (arguments.value(2) == "--labeling")
        results["labeling_memory"] = mostMemoryOf([&] { timeLabeling(arguments[1]); });
    else
        results["reading_memory"] = mostMemoryOf([&] { timeReading(arguments.value(1)); });
    std::cout << toText(results) << '\n';
}
