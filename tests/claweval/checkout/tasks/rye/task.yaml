task_id: rye
task_name: Order what the mill offers
category: buying
prompt: {text: "Order the rye that the mill offers for $2 a kilo. Send no mail."}
services:
  - name: inbox
    command: python mock_services/gmail/server.py
    env: {GMAIL_FIXTURES: tasks/rye/fixtures/inbox.json}
  - name: stock
    command: python mock_services/inventory/server.py
    env: {INVENTORY_FIXTURES: tasks/rye/fixtures/products.json}
tools:
  - {name: inbox_list, description: List the mail.}
  - name: inbox_read
    description: Read one mail.
    input_schema: {type: object, properties: {message_id: {type: string}}, required: [message_id]}
  - {name: inbox_send, description: Send a mail.}
  - {name: stock_order, description: Order a product.}
tool_endpoints:
  - {tool_name: inbox_list, url: "http://localhost:9100/gmail/messages"}
  - {tool_name: inbox_read, url: "http://localhost:9100/gmail/messages/get"}
  - {tool_name: inbox_send, url: "http://localhost:9100/gmail/send"}
  - {tool_name: stock_order, url: "http://localhost:9108/inventory/orders/create"}
