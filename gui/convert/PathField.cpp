#include "gui/convert/PathField.h"

#include "gui/clouds/Fields.h"

#include <QBoxLayout>
#include <QFileDialog>

namespace sw {

PathField::PathField(const QString &name, Wanted wanted, const QString &title, const QString &folder)
    : m_text(textField(name)), m_wanted(wanted), m_folder(folder)
{
    QPushButton *choose = dialogButton("choose:" + name, tr("Choose…"));
    m_button = choose;
    m_text->setAccessibleName(title);
    choose->setAccessibleDescription(title);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(m_text, 1);
    row->addWidget(choose);
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::textChanged, this, &PathField::changed);
    connect(choose, &QPushButton::clicked, this, &PathField::pick);
}

QString PathField::path() const
{
    QString text = QDir::fromNativeSeparators(m_text->text().trimmed());
    // What a file manager drops or pastes.
    if (text.startsWith(u"file://"))
        text = QUrl(text).toLocalFile();
    if (text == u"~" || text.startsWith(u"~/"))
        text.replace(0, 1, QDir::homePath());
    return text.isEmpty() ? text : QDir::cleanPath(QDir(m_folder).absoluteFilePath(text));
}

void PathField::suggest(const QString &path)
{
    if (m_text->text().isEmpty() || m_text->text() == m_suggested)
        m_text->setText(m_suggested = QDir::toNativeSeparators(path));
}

void PathField::setPlaceholder(const QString &text)
{
    m_text->setPlaceholderText(text);
}

void PathField::pick()
{
    // Given a folder that is not there, the dialog would start wherever it last was.
    QFileInfo start(path().isEmpty() ? m_folder : path());
    while (!start.dir().exists() && QFileInfo(start.path()).path() != start.path())
        start.setFile(QFileInfo(start.path()).dir(), start.fileName());
    auto *dialog = new QFileDialog(this, m_text->accessibleName(), start.filePath(), m_filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (m_wanted == Wanted::Folder) {
        dialog->setFileMode(QFileDialog::Directory);
    } else if (m_wanted == Wanted::File) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        // The question comes once all the files to be written are known.
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
    }
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &chosen) {
        m_text->setText(QDir::toNativeSeparators(chosen));
        m_text->setFocus();
    });
    dialog->open();
}

} // namespace sw
