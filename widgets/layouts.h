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

/// An int stands for that many pixels of empty space.
using LayoutItem = std::variant<QWidget*, QLayout*, Grow, Stretch, int>;

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 6, QMargins margins = {});
QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 6, QMargins margins = {});
/// A field after its label, whose mnemonic leads to it and which names it for a screen reader.
QBoxLayout* labeled(const QString& label, QWidget* field);
QWidget* holding(QLayout* layout);
/// Gives the widget the background color of a document instead of that of the window.
void useBaseBackground(QWidget* widget);

} // namespace tiebreak
