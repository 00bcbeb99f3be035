#include "ui/screening/searches_step.h"

#include "ui/common/form_dialog.h"
#include "ui/common/name_dialog.h"
#include "ui/common/question_box.h"
#include "ui/reports/report_view.h"
#include "ui/screening/search_list.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiebreak {

SearchesStep::SearchesStep(Session& session)
    : ScreeningStep(session), table_(makeTable("screening.searches")), changing_(session.review)
{
    arrange(
        tr("Add another database’s export or an updated search at any time, here or by dropping it on this page. Every "
           "decision stays, and only the new works are screened."),
        row({makeEditButton(tr("&Add Searches…"), [this] { offerToAdd({}); }),
             makeEditButton(tr("Re&name…"), [this] { rename(); }),
             makeEditButton(tr("&Remove…"), [this] { offerToRemove(); }), Stretch{}}),
        table_);
}

StepStatus SearchesStep::showState(const ScreeningStatePtr& state)
{
    state_ = state;
    table_->setTable(searchesTable(state->searches), 4);
    if (std::ranges::any_of(state->searches, &SearchCounts::isMissing))
        return {tr("A file is missing")};
    return {tr("%Ln record(s)", nullptr, static_cast<int>(state->flow.value().identified.count)), true};
}

void SearchesStep::offerToAdd(const QStringList& files)
{
    auto* dialog = new FormDialog(tr("Add Searches"), tr("&Add"), this);
    auto* list = new SearchList(session().review.snapshot());
    dialog->setContent(column(
        {TextLabel::paragraph(tr("Give an updated search the name of its database. The records that it had before "
                                 "are then not counted again."),
                              theme::Tone::Muted),
         Grow{list}}));
    dialog->resize(QSize(38, 22) * fontMetrics().height());
    connect(list, &SearchList::changed, dialog, [=] { dialog->acceptButton()->setEnabled(list->isReady()); });
    connect(dialog, &QDialog::accepted, this, [this, list] {
        changing_.change(
            [searches = list->searches()](Review& review, const Progress& progress) {
                return addSearches(review, searches, progress);
            },
            [this](const Message& news) { Q_EMIT informed(news.text()); }, onError());
    });
    list->add(files);
    list->setFocus();
    dialog->open();
    if (files.isEmpty())
        list->browse();
}

std::optional<Search> SearchesStep::chosen() const
{
    const int row = table_->currentIndex().row();
    if (state_ && row >= 0)
        return state_->searches.at(row).search;
    tell(window(), tr("Choose a search"), tr("Click its name in the list first."));
    return std::nullopt;
}

void SearchesStep::rename()
{
    const std::optional<Search> search = chosen();
    if (!search)
        return;
    const NameRequest request{
        tr("Which database is %1 from?").arg(search->fileName),
        tr("The PRISMA figure counts the searches with one name together."), search->database,
        [](const QString& name) { return name.trimmed().isEmpty() ? tr("Type a name.") : QString(); }};
    askName(request, this, [this, before = *search](const QString& name) {
        session().review.submit(StoreSearches{{{before.fileName, name, before.date, before.hash}}});
    });
}

void SearchesStep::offerToRemove()
{
    const std::optional<Search> search = chosen();
    if (!search)
        return;
    const auto remove = [this, name = search->fileName] {
        changing_.change([name](Review& review, const Progress& progress) { removeSearch(review, name, progress); },
                         [] {}, onError());
    };
    ask(this, tr("Remove %1 from the review?").arg(search->fileName),
        tr("Its records will no longer be counted. This works only while none of them has been screened."),
        {{tr("&Remove"), remove}, {tr("Cancel"), [] {}}});
}

} // namespace tiebreak
