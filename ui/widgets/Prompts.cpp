#include "ui/widgets/Prompts.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace arcferry::ui {

namespace {

QFileDialog* fileDialog(QWidget* parent, const QString& title, const std::function<void(const Path&)>& chosen)
{
    auto* dialog = new QFileDialog(parent->window(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [chosen](const QString& file) { chosen(file.toStdString()); });
    return dialog;
}

} // namespace

void confirm(QWidget* parent, const QString& question, const QString& explanation, const QString& action,
             const std::function<void()>& chosen, const QString& details)
{
    // All in the main text: the informative one cannot be set to plain.
    auto* box = new QMessageBox(QMessageBox::Question, QStringLiteral("Arcferry"), {}, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question + "\n\n" + explanation);
    QPushButton* agree = box->addButton(action, QMessageBox::AcceptRole);
    agree->setObjectName("agree");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(agree, &QPushButton::clicked, parent, chosen);
    if (!details.isEmpty()) {
        box->setDetailedText(details);
    }
    box->open();
}

void chooseFile(QWidget* parent, const QString& title, bool folder, const std::function<void(const Path&)>& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, chosen);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    dialog->open();
}

void chooseNewFile(QWidget* parent, const QString& name, const QString& ending,
                   const std::function<void(const Path&)>& chosen)
{
    QFileDialog* dialog = fileDialog(parent, QObject::tr("Save as"), chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter("*." + ending);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(name + "." + ending);
    dialog->open();
}

} // namespace arcferry::ui
