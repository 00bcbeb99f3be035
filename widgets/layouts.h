#pragma once

#include <QBoxLayout>
#include <QWidget>

#include <variant>

/// Lets a layout be written as the list of what it holds.
namespace tiebreak {

struct Stretch {};

struct Grow {
    QWidget* widget = nullptr;
    int factor = 1;
};

/// An int is that much empty space.
using LayoutItem = std::variant<QWidget*, QLayout*, Grow, Stretch, int>;

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 6, QMargins margins = {});
QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 6, QMargins margins = {});
/// A field after its label, whose mnemonic leads to it and which names it for a screen reader.
QBoxLayout* labeled(const QString& label, QWidget* field);
QWidget* holding(QLayout* layout);
/// Paints the widget's ground as that of a document rather than of the window.
void useBaseBackground(QWidget* widget);

} // namespace tiebreak
