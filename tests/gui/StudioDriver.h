#pragma once

#include "gui/window/MainWindow.h"

#include <QTemporaryDir>

class QComboBox;

namespace sw {
class Question;
}

namespace sw::test {

/// The real window, with its settings and files in a temporary folder, worked by mouse and keys.
class StudioDriver {
public:
    StudioDriver();
    ~StudioDriver();
    Q_DISABLE_COPY_MOVE(StudioDriver)

    /// "lab" when STACKWRIGHT_TEST_CLOUD says so, else "sandbox".
    static QString cloud();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString write(const QString &name, const QByteArray &content) const;
    /// Replaces any earlier window, and waits until the file, if any, has been read.
    void start(StackOptions options = {});
    MainWindow &window() const { return *m_window; }
    StackSession &session() const { return *m_window->session(); }

    /// The visible widget of that name, or null.
    template <typename Widget = QWidget>
    Widget *find(const QString &name = {}) const
    {
        for (Widget *widget : m_window->findChildren<Widget *>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    void click(const QString &button) const;
    /// As its menu item would. "show:planPane" shows a pane.
    void trigger(const QString &command) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void choose(const QString &box, const QString &item) const;
    void give(const QString &variable, const QString &text) const;
    void drop(const QString &file) const;
    /// Through the dialog, and waits until it is saved.
    void saveAs(const QString &file) const;

    [[nodiscard]] bool waitFor(const std::function<bool()> &condition) const;
    [[nodiscard]] bool reaches(StackSession::Phase phase) const;
    /// Clicks Plan, or another button that plans, and waits for the review.
    [[nodiscard]] bool plan(const QString &button = "plan") const;
    /// Clicks Apply, accepts any question, and waits for the end.
    [[nodiscard]] bool apply() const;

    QString banner() const;
    /// All that a pane's list says.
    QString rows(const QString &pane) const;
    /// For a failure's message.
    QByteArray report() const;

private:
    QTemporaryDir m_folder;
    Theme m_theme;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace sw::test

#define VERIFY_STUDIO(studio, condition)                                                                     \
    do {                                                                                                     \
        const bool held = (condition);                                                                       \
        QVERIFY2(held, #condition + (studio).report());                                                      \
    } while (false)
