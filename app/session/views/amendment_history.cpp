#include "app/session/views/amendment_history.h"

#include "app/base/text.h"
#include "app/base/tr.h"

#include <QDateTime>
#include <QLocale>

namespace tiebreak {
namespace {

QString stateOfStep(const AmendedCodebook::Step& step)
{
    if (step.amendment.isUndone)
        return Tr::tr("Undone");
    if (!step.failure.isEmpty())
        return Tr::tr("Not possible: %1").arg(step.failure.text());
    if (step.clashesWith)
        return Tr::tr("In force; made without knowing of change %1").arg(*step.clashesWith + 1);
    return step.amendment.time.empty() ? Tr::tr("Not applied yet") : Tr::tr("In force");
}

} // namespace

ReportTable historyOf(const AmendedCodebook& amended)
{
    ReportTable table{{"#", Tr::tr("Change"), Tr::tr("By"), Tr::tr("When"), Tr::tr("Status")}};
    for (const AmendedCodebook::Step& step : amended.steps) {
        const QDateTime time = QDateTime::fromString(toQString(step.amendment.time), Qt::ISODateWithMs).toLocalTime();
        std::vector<ReportCell>& row = table.rows.emplace_back();
        for (const QString& text :
             {QString::number(table.rows.size()), step.amendment.summary.text(), step.amendment.author,
              QLocale().toString(time, QLocale::ShortFormat), stateOfStep(step)})
            row.push_back(ReportCell::ofText(text));
        row[1].help = step.amendment.text;
    }
    return table;
}

QString headingOf(const Amendment& amendment)
{
    return amendment.isUndone ? Tr::tr("Undo: %1").arg(amendment.summary.text()) : amendment.summary.text();
}

QString newsOf(const Amendments& before, const Amendments& after)
{
    constexpr qsizetype mostNamed = 4;
    Amendments changed;
    std::ranges::copy_if(after, std::back_inserter(changed), [&](const Amendment& amendment) {
        const auto known = std::ranges::find(before, amendment.id, &Amendment::id);
        return (known == before.end() || known->isUndone) != amendment.isUndone;
    });
    std::ranges::sort(changed, {}, &Amendment::edition);
    QStringList news;
    for (const Amendment& amendment : changed)
        news << (amendment.author.isEmpty() || amendment.isUndone
                     ? headingOf(amendment)
                     : Tr::tr("%1 (%2)").arg(headingOf(amendment), amendment.author));
    if (news.size() > mostNamed)
        news = QStringList{"…"} + news.last(mostNamed);
    if (news.isEmpty())
        return {};
    const bool movesKeys = std::ranges::any_of(changed, [](const Amendment& amendment) {
        using enum Amendment::Kind;
        return amendment.kind != Rename && amendment.kind != Define && (amendment.kind != Add || amendment.isUndone);
    });
    return Tr::tr("The codebook has changed: %1.").arg(news.join("; ")) +
           (movesKeys ? ' ' + Tr::tr("Look at the answers’ keys, which may have moved.") : QString());
}

} // namespace tiebreak
