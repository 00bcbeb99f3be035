#include "ui/screening/screening_step.h"

#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QBoxLayout>

namespace tiebreak {

ReportView* ScreeningStep::makeTable(const QString& name, const QString& placeholder)
{
    auto* table = new ReportView;
    table->setObjectName(name);
    table->setAccessibleName(this->name());
    table->setPlaceholder(placeholder);
    connect(table, &ReportView::queryChosen, this, &ScreeningStep::recordsRequested);
    return table;
}

void ScreeningStep::arrange(const QString& explanation, QLayout* buttons, QWidget* content)
{
    setLayout(column({TextLabel::paragraph(explanation, theme::Tone::Muted), buttons, Grow{content}}, 8, {8, 2, 8, 2}));
}

} // namespace tiebreak
