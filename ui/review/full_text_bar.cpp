#include "ui/review/full_text_bar.h"

#include "app/base/text.h"
#include "app/screening/full_texts.h"
#include "ui/common/file_chooser.h"
#include "widgets/action_button.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QMenu>
#include <QPointer>
#include <QUrl>

namespace tiebreak {

FullTextBar::FullTextBar(Session& session, const Menus& menus, QWidget* parent)
    : QWidget(parent), session_(session), state_(new TextLabel)
{
    auto* menu = new QMenu(tr("Full Te&xt"), this);
    menus.label->addMenu(menu);
    open_ = tiebreak::addAction(menu, this, {"pdf.open", tr("&Open the PDF"), Qt::Key_P}, [this] { open(); });
    attach_ = tiebreak::addAction(menu, this, {"pdf.attach", tr("&Attach a PDF…"), tr("Shift+P")}, [this] {
        chooseExistingFile(this, tr("Attach a PDF"), folder_, [this](const QString& path) { attach(path); });
    });
    detach_ = tiebreak::addAction(menu, this, {"pdf.detach", tr("&Take the PDF Off")}, [this] {
        session_.review.submit(
            AttachPdfs{{{identify(*session_.snapshot()->index, session_.navigator.current().value()), {}}}});
    });
    state_->setObjectName("pdf.state");
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(row({new ActionButton(tr("Open the PDF"), open_), new ActionButton(tr("Attach…"), attach_), Grow{state_},
                   new ActionButton(tr("Detach the PDF"), detach_)},
                  6, {6, 0, 6, 4}));
    connect(&session.navigator, &Navigator::currentChanged, this, &FullTextBar::refresh);
    connect(&session.navigator, &Navigator::reviewChanged, this, &FullTextBar::refresh);
    refresh();
}

void FullTextBar::attach(const QString& path)
{
    const std::optional<Row> row = session_.navigator.current();
    if (!row)
        return;
    folder_ = QFileInfo(path).path();
    const auto objection = std::make_shared<QString>();
    session_.review.change(
        [=, record = identify(*session_.snapshot()->index, *row)](Review& review) {
            try {
                attachPdf(review, record, path);
            } catch (const Error& error) {
                *objection = error.text();
            }
        },
        [objection, self = QPointer(this)](bool) {
            if (self)
                Q_EMIT self->failed(*objection);
        });
}

void FullTextBar::open()
{
    finding_.start([snapshot = session_.snapshot(),
                    row = session_.navigator.current().value()](const Progress&) { return pdfPathOf(*snapshot, row); },
                   [this](const QString& path) {
                       if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
                           Q_EMIT failed(tr("No program could be started to show %1.").arg(path));
                   },
                   [this](const Error& error) { Q_EMIT failed(error.text()); });
}

void FullTextBar::refresh()
{
    const Snapshot& snapshot = *session_.snapshot();
    const std::optional<Row> row = session_.navigator.current();
    const bool isShown = stageAsked(snapshot.codebook(), snapshot.asked) == Stage::FullText;
    const bool hasPdf = row && !pdfNameOf(snapshot, *row).empty();
    setHidden(!isShown);
    open_->setEnabled(isShown && hasPdf);
    attach_->setEnabled(isShown && row && session_.review.isWritable());
    detach_->setEnabled(hasPdf && attach_->isEnabled());
    if (hasPdf)
        state_->show(tr("✓ This report has its PDF."), theme::Tone::Good);
    else
        state_->show(row ? tr("No PDF yet. Drop one on this window.") : QString(), theme::Tone::Warning);
}

} // namespace tiebreak
