file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(arcferry-ui STATIC ${sources})
set_target_properties(arcferry-ui PROPERTIES AUTOMOC ON)
target_link_libraries(arcferry-ui PUBLIC arcferry-core Qt6::Widgets PRIVATE Qt6::Concurrent)
target_precompile_headers(arcferry-ui PRIVATE
    <QBoxLayout> <QComboBox> <QDialog> <QJsonObject> <QLabel> <QLineEdit> <QPushButton> <QTableView> <QTimer>
    <filesystem> <functional> <map> <mutex> <set> <variant>)
