FROM python:3.11-slim
WORKDIR /src
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --system cardroom \
    && install -d -o cardroom -m 700 /data
USER cardroom
WORKDIR /data
VOLUME /data
ENTRYPOINT ["cardroom"]
