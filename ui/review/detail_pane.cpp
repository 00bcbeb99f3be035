#include "ui/review/detail_pane.h"

#include "app/base/text.h"
#include "app/session/views/highlights.h"
#include "app/session/views/history.h"
#include "ui/common/preferences.h"
#include "ui/review/sheet_view.h"
#include "ui/review/text_actions.h"
#include "widgets/key_cap.h"

#include <QDesktopServices>
#include <QFontDatabase>
#include <QMenu>
#include <QPlainTextEdit>

namespace tiebreak {

DetailPane::DetailPane(Session& session, const Menus& menus, QWidget* parent)
    : QTabWidget(parent), session_(session), record_(new SheetView), history_(new SheetView), raw_(new QPlainTextEdit)
{
    setDocumentMode(true);
    record_->setObjectName("detail.record");
    history_->setObjectName("detail.history");
    raw_->setReadOnly(true);
    raw_->setFrameShape(QFrame::NoFrame);
    applyTextSize();
    addTab(record_, tr("Record"));
    addTab(history_, tr("History"));
    addTab(raw_, tr("Raw JSON"));
    for (int tab = 0; tab < count(); ++tab)
        widget(tab)->setAccessibleName(tabText(tab));

    openLink_ = tiebreak::addAction(menus.viewOfRecord, this, {"view.link", tr("&Open the DOI"), Qt::Key_O}, [this] {
        if (!sheet_.links.empty())
            QDesktopServices::openUrl(sheet_.links.front().url);
    });
    tiebreak::addAction(menus.viewOfRecord, this, {"view.history", tr("Label &History"), Qt::Key_H},
                        [this] { toggle(history_); });
    tiebreak::addAction(menus.viewOfRecord, this, {"view.raw", tr("Raw &JSON"), Qt::Key_J}, [this] { toggle(raw_); });
    addTextSizeMenu(menus.display);
    textActions_ = new TextActions(session, menus, record_, this);
    record_->setHighlights(session.snapshot()->guide().highlights);

    connect(&session.navigator, &Navigator::viewChanged, this,
            [this] { record_->setSoughtWords(soughtWords(session_.navigator.spec().query)); });
    connect(&session.navigator, &Navigator::currentChanged, this, &DetailPane::load);
    connect(&session.navigator, &Navigator::reviewChanged, this, [this](const Change& change) {
        using enum Change::Aspect;
        record_->setHighlights(session_.snapshot()->guide().highlights);
        if (const std::optional<Row> row = session_.navigator.current();
            row && change.touches(Labels | Samples | Source | Abstracts | Screening, *row))
            load();
    });
    connect(this, &QTabWidget::currentChanged, this, &DetailPane::load);
}

void DetailPane::addTextSizeMenu(const MenuSection& section)
{
    auto* menu = new QMenu(tr("Text Si&ze"), this);
    section.add(menu->menuAction());
    const auto add = [&](const ActionSpec& spec, std::optional<int> step) {
        tiebreak::addAction(menu, this, spec, [this, step] {
            preferences::setTextZoom(step ? preferences::textZoom() + *step : 0);
            applyTextSize();
        });
    };
    add({"text.larger", tr("&Larger Text"), tr("Ctrl++"), tr("Ctrl+=")}, 1);
    add({"text.smaller", tr("&Smaller Text"), tr("Ctrl+-")}, -1);
    add({"text.usual", tr("&Usual Text Size"), tr("Ctrl+0")}, std::nullopt);
}

void DetailPane::applyTextSize()
{
    const double factor = std::pow(1.12, preferences::textZoom());
    for (SheetView* sheet : {record_, history_})
        sheet->setFont(theme::scaled(font(), factor));
    raw_->setFont(theme::scaled(QFontDatabase::systemFont(QFontDatabase::FixedFont), factor));
}

void DetailPane::toggle(QWidget* page)
{
    setCurrentWidget(currentWidget() == page ? record_ : page);
}

void DetailPane::load()
{
    const std::optional<Row> row = session_.navigator.current();
    loadHistory();
    if (!row) {
        loading_.cancel();
        showSheet({.textNote = tr("Select a record to read it here.")});
        return;
    }
    loading_.start([snapshot = session_.snapshot(), row, raterId = session_.labeler.raterId()](
                       const Progress&) { return makeRecordSheet(*snapshot, *row, raterId); },
                   [this](RecordSheet sheet) {
                       hasAskedForRefresh_ = false;
                       showSheet(std::move(sheet));
                   },
                   [this, title = toQString(session_.snapshot()->index->title(*row)).left(500)](const Error& error) {
                       showSheet({.title = title, .alerts = {{error.text(), true}}});
                       if (!std::exchange(hasAskedForRefresh_, true))
                           session_.writeBack.refresh();
                   });
}

void DetailPane::showSheet(RecordSheet sheet)
{
    const bool isSameRecord = shownRow_ == session_.navigator.current();
    shownRow_ = session_.navigator.current();
    if (!sheet.textNote.isEmpty() && !sheet.rawJson.isEmpty() && !textActions_->hint().isEmpty())
        sheet.textNote += ' ' + textActions_->hint();
    if (!sheet.textNote.isEmpty() && !sheet.links.empty()) {
        sheet.textNote += ' ' + tr("Press %1 to open the %2 page.").arg(keyOf(*openLink_), sheet.links.front().label);
    }
    openLink_->setEnabled(!sheet.links.empty());
    if (currentWidget() == raw_ && raw_->toPlainText() != sheet.rawJson)
        raw_->setPlainText(sheet.rawJson);
    sheet_ = std::move(sheet);
    record_->setSheet(sheet_, isSameRecord);
}

void DetailPane::loadHistory()
{
    const std::optional<Row> row = session_.navigator.current();
    if (!row || currentWidget() != history_) {
        loadingHistory_.cancel();
        history_->setSheet({}, false);
        return;
    }
    loadingHistory_.start(
        [review = session_.review.review(), snapshot = session_.snapshot(), row](const Progress&) {
            RecordSheet sheet{.sections =
                                  describeHistory(*snapshot, review->history(identify(*snapshot->index, *row)))};
            if (sheet.sections.empty())
                sheet.textNote = snapshot->index->isBlind() ? tr("You have not labeled this record yet.")
                                                            : tr("Nobody has labeled this record yet.");
            return sheet;
        },
        [this](const RecordSheet& sheet) { history_->setSheet(sheet, true); },
        [this](const Error& error) { history_->setSheet({.alerts = {{error.text(), true}}}, false); });
}

} // namespace tiebreak
