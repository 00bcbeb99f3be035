#include "ui/reports/card.h"

#include "ui/reports/chart_or_table.h"
#include "ui/reports/report_view.h"
#include "ui/reports/share_button.h"
#include "widgets/figure.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

namespace tiebreak {

Card::Card(ReportView* table, const QString& source) : Card(table, nullptr, [table] { return table->table(); }, source)
{
}

Card::Card(QWidget* chart, const std::function<ReportTable()>& numbers, const QString& source)
    : Card(chart, new ChartOrTable(chart, numbers), numbers, source)
{
}

Card::Card(QWidget* body, ChartOrTable* figure, const std::function<ReportTable()>& numbers, const QString& source)
    : body_(body),
      figure_(figure),
      title_(TextLabel::heading({})),
      note_(new TextLabel({}, theme::Tone::Muted)),
      controls_(row({})),
      share_(new ShareButton(figure_ ? this : nullptr, numbers, source))
{
    title_->setMinimumWidth(1);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(
        column({row({title_, Grow{note_}, controls_, share_}, 8, {8, 4, 4, 0}), Grow{figure_ ? figure_ : body}}, 3));
    if (figure_)
        connect(figure_, &ChartOrTable::queryChosen, this, &Card::queryChosen);
    useBaseBackground(this);
}

void Card::setTitle(const QString& title, const QString& note)
{
    title_->setText(title);
    note_->setText(note);
    note_->setToolTip(plainToolTip(note));
    body_->setAccessibleName(title);
    if (figure_)
        figure_->refresh(title);
}

void Card::setCaption(const QString& caption)
{
    share_->setCaption({caption});
}

void Card::addControl(QWidget* control)
{
    keepToScreen(control);
    controls_->addWidget(control);
}

} // namespace tiebreak
