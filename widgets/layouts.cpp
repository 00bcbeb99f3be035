#include "widgets/layouts.h"

#include "widgets/text_label.h"

namespace tiebreak {
namespace {

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    box->setSpacing(spacing);
    box->setContentsMargins(margins);
    for (const LayoutItem& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item))
            box->addWidget(*widget);
        else if (const auto* layout = std::get_if<QLayout*>(&item))
            box->addLayout(*layout);
        else if (const auto* grow = std::get_if<Grow>(&item))
            box->addWidget(grow->widget, grow->factor);
        else if (const auto* space = std::get_if<int>(&item))
            box->addSpacing(*space);
        else
            box->addStretch(1);
    }
    return box;
}

} // namespace

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return filled(new QHBoxLayout, items, spacing, margins);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return filled(new QVBoxLayout, items, spacing, margins);
}

QBoxLayout* labeled(const QString& label, QWidget* field)
{
    auto* text = new TextLabel(label);
    text->setBuddy(field);
    field->setAccessibleName(QString(label).remove('&'));
    return row({text, field});
}

QWidget* holding(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void useBaseBackground(QWidget* widget)
{
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
}

} // namespace tiebreak
