#include "app/screening/start.h"

#include "app/analysis/team/messages.h"
#include "app/base/json/json.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/codebook/amendment.h"
#include "app/codebook/codebook_reader.h"
#include "app/review/store/places.h"
#include "app/screening/messages.h"
#include "app/screening/screeners.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

std::string codebookFor(const ReviewPlan& plan)
{
    Json root = parseJson(builtInCodebook("two_stages")->text);
    root["name"] = QFileInfo(plan.folder).fileName().toStdString();
    Json reasons = Json::array();
    std::set<std::string> keys;
    for (const QString& line : plan.exclusions) {
        static const QRegularExpression bullet(R"(^\s*(?:[-*•–]|\d+[.)])\s+)");
        const Amendment::Name name = Amendment::Name::typed(QString(line).remove(bullet));
        if (name.label.isEmpty())
            continue;
        std::string key = name.key;
        for (int number = 2; !keys.insert(key).second; ++number)
            key = name.key + '_' + std::to_string(number);
        reasons.push_back({{"key", key}, {"label", name.label.toStdString()}});
    }
    if (!reasons.empty())
        root["questions"].back()["classes"] = reasons;
    if (!plan.inclusion.trimmed().isEmpty())
        root["guide"]["instructions"] = (Tr::tr("Include if:") + '\n' + plan.inclusion.trimmed()).toStdString();
    return toText(root);
}

QString fillFolder(const ReviewPlan& plan, const Progress& progress)
{
    const QString folder = QDir(plan.folder).filePath(searchesFolder);
    if (!QDir().mkpath(folder))
        throw Error(msg::cannotMakeFolder(folder));
    const std::vector<Search> searches = copySearches(plan.searches, folder, {});
    Review review({folder, {.text = codebookFor(plan), .reading = {.ignoresLabels = true}}, Access::Write}, progress);
    review.submit(StoreSearches{searches});
    for (const Stage stage : stages)
        review.submit(SetScreeners{{stage, plan.screeners, plan.screeners.size() > 1 ? 2U : 1U}});
    review.snapshot()->pairings->duplicates(progress);
    review.submit(DealStages(), progress);
    review.waitForBackup();
    return review.source();
}

} // namespace

Message objectionTo(const ReviewPlan& plan)
{
    if (plan.searches.empty())
        return msg::searchesMissing();
    for (auto search = plan.searches.begin(); search != plan.searches.end(); ++search) {
        if (Message objection = objectionTo(*search, {plan.searches.begin(), search}, nullptr); !objection.isEmpty())
            return objection;
    }
    if (plan.screeners.empty())
        return msg::screenersMissing();
    const CodebookPtr codebook = builtInCodebook("two_stages");
    for (const std::string& name : plan.screeners) {
        if (Message objection = checkCuratorName(*codebook, toQString(name)); !objection.isEmpty())
            return objection;
        if (std::ranges::count(plan.screeners, caseFolded(name), caseFolded) > 1)
            return msg::coderNamedTwice(name);
    }
    const QFileInfo folder(plan.folder);
    const bool isFree =
        !folder.exists() ||
        (folder.isDir() && QDir(plan.folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    return isFree ? Message() : msg::folderNotEmpty(plan.folder);
}

QString startReview(const ReviewPlan& plan, const Progress& progress)
{
    if (const Message objection = objectionTo(plan); !objection.isEmpty())
        throw Error(objection);
    // The folder was empty, so all that is in it after a failure are the copies that were just made.
    auto cleanUp = qScopeGuard([&] {
        const QString source = QDir(plan.folder).filePath(searchesFolder);
        QDir(source).removeRecursively();
        QFile::remove(pathBeside(source));
        QDir().rmdir(plan.folder);
    });
    QString source = fillFolder(plan, progress);
    cleanUp.dismiss();
    return source;
}

QString newReviewFolderIn(const QString& parent)
{
    const QString stem =
        QDir(parent).filePath(Tr::tr("Screening review %1").arg(QDate::currentDate().toString(Qt::ISODate)));
    QString path = stem;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = QString("%1 (%2)").arg(stem, QString::number(number));
    return path;
}

} // namespace tiebreak
