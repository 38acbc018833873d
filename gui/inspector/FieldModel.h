#pragma once

#include "gui/inspector/KeyedTreeModel.h"
#include "gui/inspector/ProblemPlaces.h"
#include "gui/inspector/properties/EntryProperties.h"

namespace sw {

class PasswordVariables;

/// The fields of one entry of the file, as a tree. Writing to it edits the document; until an edit has
/// landed, and after it has been refused, the row holds what was typed.
class FieldModel final : public KeyedTreeModel<Property> {
    Q_OBJECT

public:
    /// Qt::EditRole is the value as text; for an adder, what to add.
    enum Roles { NameRole = Qt::UserRole, KeyRole };
    using Change = std::function<Status(YamlEditor &)>;

    FieldModel(StackSession *session, ProblemPlaces *problems, QObject *parent = nullptr);

    /// Empty for the stack's own settings.
    const YamlPath &entry() const { return m_context.entry; }
    /// With `renamed` it is the same entry as before, and the rows stay.
    void setEntry(const YamlPath &entry, bool renamed = false);
    void refresh();
    bool isReadOnly() const { return m_document->isBroken(); }
    /// Those of the entry that belong to none of its fields.
    const Diagnostics &entryProblems() const { return m_entryProblems; }
    QModelIndex find(const QString &name) const;
    std::shared_ptr<const Sketch> sketch() const { return m_document->sketch(); }

    /// Takes the field, item or pair out of the file.
    void remove(const QModelIndex &index);
    void addPair(const QModelIndex &adder, const QString &key, const QString &text);
    /// Turns a bare item into a record, to make room for its other fields.
    void expand(const QModelIndex &index);
    /// Switches a field that is not a line of text to an expression, or back.
    void toggleExpression(const QModelIndex &index);
    /// -1 for none.
    void openRule(int rule);
    void chooseStep(const QModelIndex &steps, int step);
    /// Leaves a reference to a sensitive variable in the field, and gives that the password until the file
    /// closes.
    void keepOutOfFile(const QModelIndex &index, const QString &password);
    /// Any other edit, whose refusal is to show at this row.
    void change(const QModelIndex &index, const QString &label, Change change,
                std::optional<QString> typed = std::nullopt);

    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

signals:
    /// All the changes of one refresh have been announced.
    void refreshed();

private:
    struct Attempt {
        int number = 0;
        std::optional<QString> typed;
        Diagnostics refusal;
    };

    std::vector<Property> build();
    void finish(std::vector<Property> &properties) const;
    void write(const QModelIndex &index, const QString &text);
    void renamePair(const QModelIndex &index, const QString &key);

    StackSession *m_session;
    Document *m_document;
    ProblemPlaces *m_problems;
    PasswordVariables *m_passwords;
    EntryContext m_context;
    Diagnostics m_entryProblems;
    QHash<QString, Attempt> m_attempts; ///< By property name.
    int m_attemptCount = 0;
    bool m_announcing = false;
};

} // namespace sw
