#pragma once

#include "core/base/File.h"

#include <QWidget>

#include <functional>

// Questions to the user. Each returns at once, and calls `chosen` only if the user agrees.
namespace arcferry::ui {

/// `details`, if any, are behind a button.
void confirm(QWidget* parent, const QString& question, const QString& explanation, const QString& action,
             const std::function<void()>& chosen, const QString& details = {});
void chooseFile(QWidget* parent, const QString& title, bool folder, const std::function<void(const Path&)>& chosen);
/// `name` is proposed. `ending` has no dot.
void chooseNewFile(QWidget* parent, const QString& name, const QString& ending,
                   const std::function<void(const Path&)>& chosen);

} // namespace arcferry::ui
